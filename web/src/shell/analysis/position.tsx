import { useId, useState } from "preact/hooks";
import type { AnyGame, Options } from "../../board/contract";
import { Glyph } from "../../board/kit/glyph";
import { copy } from "../../board/pages/copy";
import { Dialog } from "../../board/pages/dialog";
import { reason } from "../../board/pages/toast";
import { t } from "../../language";
import type { GameInfo } from "../../link/types";
import type { Question } from "./address";
import { OptionField, repaired } from "./options";

interface PositionProps {
  game: AnyGame;
  /** The text to start from. */
  position: string;
  options: Options;
  /** The options that may be what is wrong, each of which then gets a field. */
  suspects: GameInfo["options"];
  /** Shows a position, or rejects with its fault. */
  setUp(question: Question): Promise<void>;
  close(): void;
}

/** Where a position is copied, pasted or typed. A bad one stays here, with its fault. */
export function PositionDialog({ game, position, options, suspects, setUp, close }: PositionProps) {
  const [draft, setDraft] = useState({ position, options: repaired(options, suspects) });
  const [fault, setFault] = useState("");
  const [busy, setBusy] = useState(false);
  const id = useId();
  const Editor = game.analysis?.Editor;

  function change(position: string, options?: Options): void {
    setDraft((draft) => ({ position, options: { ...draft.options, ...options } }));
    setFault("");
  }

  function submit(chosen: typeof draft): void {
    if (busy) return;
    setBusy(true);
    setUp({ ...chosen, moves: [] }).then(close, (error) => {
      setFault(reason(error));
      setBusy(false);
    });
  }

  return (
    <Dialog title={t("analysis.position")} close={close}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(draft);
        }}
      >
        {suspects.map((option) => (
          <OptionField
            key={option.name}
            game={game}
            option={option}
            value={draft.options[option.name] ?? ""}
            change={(value) => change(draft.position, { [option.name]: value })}
          />
        ))}
        {Editor && <Editor {...draft} change={change} />}
        <div class="field">
          <label for={`${id}text`}>{t("analysis.asText")}</label>
          <textarea
            id={`${id}text`}
            class="input analysis-text"
            rows={Math.min(8, Math.max(3, draft.position.split("\n").length))}
            value={draft.position}
            spellcheck={false}
            autocapitalize="off"
            autocorrect="off"
            aria-invalid={fault !== ""}
            aria-describedby={`${id}note`}
            onInput={(event) => change(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey) return;
              event.preventDefault();
              submit(draft);
            }}
          />
          <p id={`${id}note`} class={fault ? "fault" : "help"} aria-live="polite">
            {fault || game.analysis?.help}
          </p>
        </div>
        <div class="row even">
          <button type="submit" class="button primary" aria-disabled={busy}>
            {t("analysis.setUp")}
          </button>
          <button type="button" class="button" onClick={() => copy(draft.position)}>
            <Glyph name="copy" />
            {t("shell.copy")}
          </button>
        </div>
      </form>
      {!Editor && game.presets && (
        <fieldset class="field">
          <legend>{t("analysis.boards")}</legend>
          <div class="row">
            {game.presets.map(({ label, options }) => (
              <button
                key={label}
                type="button"
                class="button"
                onClick={() => submit({ position: "", options })}
              >
                {label}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}
