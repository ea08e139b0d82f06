import { useEffect, useState } from "preact/hooks";
import type { EditorProps } from "../../board/contract";
import { Choice } from "../../board/kit";
import { t } from "../../language";
import { Face } from "./card";
import { type Draft, previewOf, promising, readDraft, writeDraft } from "./draft";
import { placeOf, ruleLabel, ruleNames } from "./words";

import "./editor.css";

const sides = [t("triad.editor.blue"), t("triad.editor.red")];

/** The rules that a position can have: those that involve no chance. */
const solvable = ruleNames.filter((rule) => !["random", "chaos", "swap", "sudden-death"].includes(rule));

/** Lets a person type any cards into the hands and onto the board, and see each as they type. */
export default function Editor({ position, change }: EditorProps) {
  const [draft, setDraft] = useState(() => readDraft(position));
  // The text drops blank boxes, so it is read again only when it was changed from outside.
  useEffect(
    () => setDraft((draft) => (writeDraft(draft) === position ? draft : readDraft(position))),
    [position],
  );
  const edit = (part: Partial<Draft>): void => {
    const next = { ...draft, ...part };
    setDraft(next);
    change(writeDraft(next));
  };
  const { hands, cells } = draft;
  const wrong = [...hands.flat(), ...cells.map(({ card }) => card)].find((code) => !promising(code));

  return (
    <div class="stack">
      <p class="help">{t("triad.editor.help")}</p>
      {hands.map((hand, seat) => {
        const side = seat === 0 ? "blue" : "red";
        return (
          <fieldset key={seat} class="field">
            <legend>{t("triad.editor.hand", { side })}</legend>
            <div class="triad-boxes">
              {hand.map((code, slot) => (
                <div key={slot}>
                  <Box
                    label={t("triad.editor.slot", { side, number: slot + 1 })}
                    code={code}
                    owner={seat}
                    change={(code) => edit({ hands: hands.with(seat, hand.with(slot, code)) })}
                  />
                </div>
              ))}
            </div>
          </fieldset>
        );
      })}
      <fieldset class="field">
        <legend>{t("shell.board")}</legend>
        <div class="triad-boxes nine">
          {cells.map((cell, i) => {
            const place = placeOf(i);
            const set = (part: Partial<typeof cell>): void =>
              edit({ cells: cells.with(i, { ...cell, ...part }) });
            return (
              <div key={i}>
                <Box
                  label={t("triad.editor.cell", { place })}
                  code={cell.card}
                  owner={cell.owner}
                  change={(card) => set({ card })}
                />
                {cell.card && (
                  <select
                    class="input"
                    aria-label={t("triad.editor.owner", { place })}
                    value={cell.owner}
                    onChange={(event) => set({ owner: Number(event.currentTarget.value) })}
                  >
                    {sides.map((side, seat) => (
                      <option key={side} value={seat}>
                        {side}
                      </option>
                    ))}
                  </select>
                )}
                {draft.rules.includes("elemental") && (
                  <input
                    class="input"
                    aria-label={t("triad.editor.element", { place })}
                    placeholder={t("triad.editor.noElement")}
                    autocapitalize="none"
                    value={cell.element}
                    onInput={(event) => set({ element: event.currentTarget.value })}
                  />
                )}
              </div>
            );
          })}
        </div>
      </fieldset>
      <Choice
        label={t("triad.editor.turn")}
        value={draft.turn}
        choices={sides.map((label, value) => ({ value, label }))}
        change={(turn) => edit({ turn })}
      />
      <fieldset class="field">
        <legend>{t("triad.editor.rules")}</legend>
        <div class="chips">
          {solvable.map((rule) => (
            <label key={rule} class="chip" data-checked={draft.rules.includes(rule)}>
              <input
                type="checkbox"
                checked={draft.rules.includes(rule)}
                onChange={() =>
                  edit({
                    rules: solvable.filter((other) => draft.rules.includes(other) !== (other === rule)),
                  })
                }
              />
              {ruleLabel(rule)}
            </label>
          ))}
        </div>
      </fieldset>
      {wrong && (
        <p class="fault" role="alert">
          {t("triad.editor.bad", { text: wrong })}
        </p>
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => edit({ ...readDraft(""), rules: draft.rules })}>
          {t("triad.editor.clear")}
        </button>
      </div>
    </div>
  );
}

interface BoxProps {
  label: string;
  code: string;
  owner: number;
  change(code: string): void;
}

function Box({ label, code, owner, change }: BoxProps) {
  return (
    <label>
      <span class="triad-preview">{code.trim() && <Face card={previewOf(code)} owner={owner} />}</span>
      <input
        class="input"
        aria-label={label}
        aria-invalid={!promising(code)}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}
