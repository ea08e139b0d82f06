import type { AnyGame, Seat } from "../../board/contract";
import { Avatar } from "../../board/kit";
import { t } from "../../language";
import { lengthStyle } from "./fit";
import "./plates.css";

/** Returns the style that gives an element, and the avatar in it, a seat's colour. */
export function seatColour(seat: number): Record<string, string> {
  return { "--seat": `var(--seat-${seat})` };
}

interface PlatesProps {
  seats: readonly Seat[];
  Piece?: AnyGame["Piece"];
  /** The view on show, for `Piece`. */
  view?: unknown;
  turn: number | null;
  scores?: readonly number[];
  winners?: readonly number[];
  /** A few words under each name. */
  notes?: readonly string[];
}

/** The players' name plates. That of the seat to move is lit, and has a pointer. */
export function Plates({ seats, Piece, view, turn, scores, winners, notes }: PlatesProps) {
  return (
    <ol class="plates" data-count={seats.length} aria-label={t("shell.players")}>
      {seats.map((seat, i) => (
        <li
          key={i}
          class="plate"
          style={{ ...seatColour(i), ...lengthStyle(seat.name) }}
          aria-current={i === turn}
          data-won={winners?.includes(i)}
        >
          <Avatar seat={seat} />
          <span class="plate-name" data-beside-piece={Boolean(Piece)}>
            <b class="clip">
              <bdi>{seat.name}</bdi>
            </b>
            {notes?.[i] && <small class="clip">{notes[i]}</small>}
          </span>
          {Piece && (
            <span class="piece">
              <Piece seat={i} seats={seats} view={view} />
            </span>
          )}
          {scores && (
            <span class="plate-score" role="img" aria-label={t("shell.points", { count: scores[i] ?? 0 })}>
              {scores[i]}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
