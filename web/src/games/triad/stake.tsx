import type { Stake, Telling } from "../../board/contract";
import { list, t } from "../../language";
import { Row } from "./card";
import type { View } from "./types";
import { nameOf } from "./words";

/** The cards that giving up would cost. Once the grid is full, it changes nothing. */
export function stake({ view, you, practice, spared }: Telling<View>): Stake | null {
  if (!view.trade || view.phase !== "playing" || you === null || practice) return null;
  if (spared?.(you)) return { words: t("triad.verdict.spared") };
  const lost = view.trade.forfeit[you] ?? [];
  if (lost.length === 0) return { words: t("triad.giveUp.nothing") };
  const cards = list(lost.map(nameOf));
  return {
    words: t("triad.giveUp.before", { cards }),
    after: t("triad.giveUp.after", { cards }),
    picture: <Row cards={lost} owner={you} />,
  };
}
