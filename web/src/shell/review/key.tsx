import { Dialog } from "../../board/pages/dialog";
import { say, t } from "../../language";
import { Sign } from "./sign";
import type { Judged } from "./story";
import "./key.css";

/** What the marks of a review mean, after the idea of the move on show if it has one. */
export function Key({ move, close }: { move: Judged | undefined; close(): void }) {
  const marks = (["best", "played", "key"] as const).map((kind) => (
    <li key={kind}>
      <i class="review-swatch" data-kind={kind} />
      {t(`review.key.${kind}`)}
    </li>
  ));
  const signs = (["only", "best", "good", "mistake", "blunder"] as const).map((grade) => (
    <li key={grade}>
      <Sign grade={grade} />
      {t(`review.sign.${grade}`)}
    </li>
  ));
  return (
    <Dialog title={t("review.keyTitle")} close={close}>
      <div class="review-key">
        {move?.ideaName && (
          <section class="review-idea">
            <h3>{say(move.ideaName)}</h3>
            <p>{say(move.ideaMeaning)}</p>
          </section>
        )}
        <h3>{t("review.keyBoard")}</h3>
        <ul>
          {marks}
          <li>
            <i class="review-swatch" data-kind="number" aria-hidden="true">
              1
            </i>
            {t("review.keyNumber")}
          </li>
        </ul>
        <h3>{t("review.moves")}</h3>
        <ul>{signs}</ul>
        <h3>{t("review.keyGraph")}</h3>
        <p>{t("review.keyPins")}</p>
      </div>
    </Dialog>
  );
}
