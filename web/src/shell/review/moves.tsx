import { useEffect, useRef } from "preact/hooks";
import { Avatar, useRoving } from "../../board/kit";
import { t } from "../../language";
import { seatColour } from "../parts/plates";
import type { Reading } from "./caption";
import { Sign } from "./sign";
import { asOf, gradeOf, isError, nameMove } from "./story";
import "./review.css";

/** Every move with its verdict. `picked` hears when one is chosen. */
export function Moves({ story, verdicts, journey, picked }: Reading & { picked?(): void }) {
  const list = useRef<HTMLOListElement>(null);
  const frames = story.frames.own.slice(1);
  const item = useRoving(frames.length, 1, Math.max(0, journey.at - 1));
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [journey.at]);

  return (
    <ol ref={list} class="review-moves" aria-label={t("review.moves")}>
      {frames.map(({ seat, move }, i) => {
        const at = i + 1;
        const judged = verdicts.moves[at];
        const player = asOf(story, at).seats[seat];
        const grade = gradeOf(judged);
        const verdict =
          grade && (at === verdicts.decider ? t("review.decider") : t(`review.verdict.${grade}`));
        return (
          <li key={at}>
            <button
              type="button"
              style={seatColour(seat)}
              aria-current={at === journey.at}
              data-verdict={grade}
              onClick={() => {
                journey.open(at);
                picked?.();
              }}
              {...item(i)}
            >
              <small>{at}</small>
              {player && <Avatar seat={player} />}
              <span class="visually-hidden">{player?.name}:</span>
              <span class="clip-2">{move ? nameMove(story, at, move) : t("review.timeout")}</span>
              <b class={isError(judged) ? undefined : "visually-hidden"}>{verdict}</b>
              {grade && <Sign grade={grade} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
