import { useId, useRef, useState } from "preact/hooks";
import { Toggle } from "../../../board/kit";
import { lookup, say, t } from "../../../language";
import type { Schemas } from "../../../link/types";
import { readFile } from "../photos";
import type { Separator, Typed } from "./draft";
import { FileButton } from "./file-button";

const separators: Separator[] = [
  "equals",
  "tab",
  "dash",
  "comma",
  "semicolon",
  "colon",
  "arrow",
  "bar",
  "hyphen",
  "slash",
  "space",
  "none",
];

/** Twice the longest list, which UTF-16 takes. A larger file is not read at all. */
const mostFileBytes = 1 << 20;

const spreadsheet = /\.(xlsx?|ods|numbers|docx?|odt|pages|pdf|apkg)$/i;

interface Props {
  typed: Typed;
  preview: Schemas["Preview"] | undefined;
  change(change: Partial<Typed>): void;
}

/** The list of words, what the room makes of its lines, and the choices that settle a doubt. */
export function WordFields({ typed, preview, change }: Props) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const lastFile = useRef("");
  const [fault, setFault] = useState("");
  const lines = typed.text.split("\n");
  const filled = typed.text.trim() !== "";

  const take = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    if (spreadsheet.test(file.name)) return setFault(t("sets.fileNotText", { name: file.name }));
    if (file.size > mostFileBytes) return setFault(t("sets.fileLong", { name: file.name }));
    const list = await readFile(file, "readAsText").catch(() => null);
    setFault(list === null ? t("sets.fileDamaged", { name: file.name }) : "");
    if (list === null) return;
    const text = list.replace(/\r\n?/g, "\n"); // as the field will hold it
    // A file that was refused is mended and chosen again, so it takes its own place.
    const refused = preview?.problems.length ? lastFile.current : "";
    const kept = typed.text.replace(refused, "").trimEnd();
    lastFile.current = text;
    change({
      text: kept ? `${kept}\n${text}` : text,
      separator: undefined,
      heading: undefined,
    });
  };
  const select = (line: number): void => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  };
  const remark = ({ lines: about, message, detail }: Schemas["Remark"], problem: boolean) => (
    <li key={detail} data-problem={problem || undefined}>
      {say(message, undefined, detail)}
      {about.map((line) => (
        <button key={line} type="button" class="sets-line" onClick={() => select(line)}>
          <b>{line}</b>
          <bdi class="clip">{lines[line - 1]}</bdi>
        </button>
      ))}
    </li>
  );
  const about = (remarks: Schemas["Remark"][] = []) => remarks.filter(({ lines }) => lines.length > 0);
  const found = lookup(`sets.separator.${preview?.separator}`) ?? "";

  return (
    <section class="panel stack">
      <div class="sets-head">
        <h2>
          <label for={id}>{t("sets.words")}</label>
        </h2>
        <FileButton label={t("sets.chooseFile")} accept=".txt,.csv,.tsv,text/*" take={take} />
      </div>
      <p class="help">{t("sets.wordsHelp")}</p>
      <textarea
        ref={area}
        id={id}
        class="input sets-text"
        rows={6}
        spellcheck={false}
        autocapitalize="off"
        placeholder={`${t("sets.exampleWord")}\n7 × 8 = 56`}
        value={typed.text}
        onInput={({ currentTarget: { value: text }, inputType }) => {
          // Another list in place of this one may be written in another way.
          const kept = lines.some((line) => line.trim() && text.includes(line));
          const replaced = !text.trim() || (inputType === "insertFromPaste" && !kept);
          setFault("");
          change(replaced ? { text, separator: undefined, heading: undefined } : { text });
        }}
      />
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <ul class="sets-remarks" aria-live="polite">
        {filled && about(preview?.problems).map((problem) => remark(problem, true))}
        {filled && about(preview?.notes).map((note) => remark(note, false))}
      </ul>
      {filled && (
        <>
          <label class="sets-select">
            {t("sets.separatorLabel")}
            <select
              class="input"
              value={typed.separator ?? ""}
              onChange={({ currentTarget }) =>
                change({ separator: (currentTarget.value as Separator) || undefined })
              }
            >
              <option value="">
                {typed.separator || !found ? t("sets.automatic") : t("sets.automaticAs", { found })}
              </option>
              {separators.map((separator) => (
                <option key={separator} value={separator}>
                  {lookup(`sets.separator.${separator}`)}
                </option>
              ))}
            </select>
          </label>
          <Toggle
            label={t("sets.headingLabel")}
            on={typed.heading ?? preview?.heading ?? false}
            change={(heading) => change({ heading })}
          />
        </>
      )}
    </section>
  );
}
