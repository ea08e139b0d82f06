import { call } from "../../link/call";
import type { Schemas } from "../../link/types";

type Review = Schemas["Review"];

/** How many verdicts are asked for at once. A round this long is judged forwards, so a full page is final. */
const limit = 500;

/** Returns a function that reads as much of a review as is known, and asks for no full page twice. */
export function reviewReader(id: string, n: number): () => Promise<Review> {
  let settled: Review["moves"] = [];
  return async () => {
    for (;;) {
      const from = (settled.at(-1)?.ply ?? -1) + 1;
      const page = await call("GET /tables/{id}/rounds/{n}/review", { id, n, from, limit });
      const moves = [...settled, ...page.moves];
      if (page.moves.length < limit) return { ...page, moves };
      settled = moves;
    }
  };
}
