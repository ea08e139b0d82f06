import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Avatar, announce, pageUsed } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { list, sentences, t } from "../../language";
import { seatColour } from "../parts/plates";
import { focusBoard } from "../parts/stage";
import { captionOf, type Reading } from "./caption";
import { Graph } from "./graph";
import { Sign } from "./sign";
import "./dock.css";

/** Tries an element's own size of type and then smaller ones, and reports whether one lets all of `boxes` fit. */
function shrink(element: HTMLElement, sizes: string[], boxes: HTMLElement[]): boolean {
  return ["", ...sizes].some((size) => {
    element.style.fontSize = size;
    return boxes.every(
      (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth,
    );
  });
}

/** Everything under the board: the comment on the move, the graph between its arrows, and what to do next. */
export function Dock({ explain, ...reading }: Reading & { explain(): void }) {
  const { story, verdicts, journey } = reading;
  const { seat, title, grade, tags = [], note, estimate, text, better, heard, actions } = captionOf(reading);
  const player = seat === undefined ? undefined : story.seats[seat];
  const judging = journey.at === journey.end && !verdicts.complete;
  const speaker = journey.at < journey.end && player?.name;

  const labels = [...tags, ...(estimate ? [t("review.estimate")] : [])];
  const heading = [speaker, title, note, ...labels].filter((words) => typeof words === "string");
  const words = list(heading, "unit");
  const opener = /[!！…]$/.test(words) ? words : t("review.heading", { words });
  const spoken = judging ? "" : (heard ?? sentences(opener, text, better));
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  // The box keeps its height, so that the board never jumps. A long comment shrinks a little, and then scrolls.
  const sentence = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const box = sentence.current;
    if (!box) return;
    box.scrollTop = 0;
    shrink(box, ["0.92em", "max(12px, 0.84em)"], [box]);
  }, [text, better]);

  // A long title shrinks too, and then takes two lines, to leave room for the note.
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const parts = [...(header.current?.querySelectorAll<HTMLElement>("h2, .review-note") ?? [])];
    const [name] = parts;
    if (!name) return;
    name.toggleAttribute("data-wraps", false);
    name.toggleAttribute("data-wraps", !shrink(name, ["1em", "max(12px, 0.88em)"], parts));
  }, [title, note, labels.length]);

  // The focus follows the task: to the board for a puzzle, and back to the buttons with its answer.
  const { puzzle } = journey;
  useEffect(() => {
    if (puzzle && !puzzle.move) focusBoard();
    else if (puzzle?.answer || (document.activeElement === document.body && pageUsed())) {
      document.querySelector<HTMLElement>(".review-actions button")?.focus();
    }
  }, [puzzle, actions.length]);

  return (
    <div class="review-dock">
      <div
        class="review-comment"
        data-verdict={grade}
        style={seat === undefined ? undefined : seatColour(seat)}
      >
        <header ref={header}>
          {player && (
            <span class="review-speaker" title={player.name}>
              <Avatar seat={player} />
              {grade && <Sign grade={grade} />}
            </span>
          )}
          <h2>{title}</h2>
          {note && (
            <span class="review-note clip-2" data-labelled={labels.length > 0 || undefined}>
              {note}
            </span>
          )}
          {labels.length > 0 && (
            <small title={estimate ? t("review.estimateHelp") : undefined}>{labels.join(" · ")}</small>
          )}
          <button
            type="button"
            class="review-key-opener"
            aria-label={t("review.keyTitle")}
            title={t("review.keyTitle")}
            onClick={explain}
          >
            <Glyph name="help" />
          </button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <p ref={sentence} tabIndex={0}>
          {text} {better && <b>{better}</b>}
        </p>
      </div>
      <Graph {...reading} />
      <div class="review-travel">
        <button
          type="button"
          class="button"
          aria-label={t("review.previous")}
          aria-disabled={(journey.shown ?? journey.at) === 0}
          onClick={() => journey.step(-1)}
        >
          <Glyph name="back" />
        </button>
        <div class="review-actions" data-count={actions.length}>
          {actions.map(({ glyph, label, primary, run }, i) => (
            <button key={i} type="button" class={primary ? "button primary" : "button"} onClick={run}>
              <Glyph name={glyph} />
              {label}
            </button>
          ))}
        </div>
        <button type="button" class="button" aria-label={t("review.next")} onClick={() => journey.step(1)}>
          <Glyph name="next" />
        </button>
      </div>
    </div>
  );
}
