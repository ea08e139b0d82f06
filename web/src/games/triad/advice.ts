// Finds what a hint, a review or the analysis board has to say about a card or a cell.
import type { BoardProps, Mark, MoveValue } from "../../board/contract";
import { readMove } from "./moves";

type Advice = Pick<BoardProps<unknown, unknown>, "marks" | "values">;
type Pointer = ReturnType<typeof readMove> & { kind: Mark["kind"] };

const precedence: readonly Mark["kind"][] = ["best", "played", "key"];

/** Returns the most telling of the marks that pass a test. */
export function markWhere({ marks }: Advice, test: (mark: Pointer) => boolean): Pointer | undefined {
  return marks
    .map(({ at, kind }) => ({ kind, ...readMove(at) }))
    .filter(test)
    .sort((a, b) => precedence.indexOf(a.kind) - precedence.indexOf(b.kind))[0];
}

/** Returns the code of the card that is recommended, if one is. */
export function recommended(advice: Advice): string {
  const solved = Object.keys(advice.values).find((move) => advice.values[move]?.best);
  return (
    markWhere(advice, ({ kind, code }) => kind === "best" && code !== "")?.code ?? readMove(solved ?? "").code
  );
}

/** Returns the value of a card's best cell. */
export function bestValue({ values }: Advice, code: string | undefined): MoveValue | undefined {
  const margin = ({ outcome, message }: MoveValue): number =>
    (outcome === "loss" ? -1 : 1) * Number(message.args?.margin ?? 0);
  return Object.entries(values)
    .flatMap(([move, value]) => (readMove(move).code === code ? [value] : []))
    .sort((a, b) => margin(b) - margin(a))[0];
}
