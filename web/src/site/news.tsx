import { useState } from "preact/hooks";
import { t } from "../language";
import { progress } from "../link/worker/engine";
import { unstored } from "../link/worker/shelf";
import "./site.css";

/** Says that the engine is loading, or that the browser has stopped storing. */
export default function News() {
  const [dismissed, dismiss] = useState(false);
  return (
    <>
      {progress.value !== null && (
        <label class="site-news site-progress">
          {t("site.loading")}
          <progress value={progress.value} />
        </label>
      )}
      {unstored.value && !dismissed && (
        <div class="site-news site-warning" role="alert">
          {unstored.value === "full" ? t("site.full") : t("site.blocked")}
          <button type="button" class="button" onClick={() => dismiss(true)}>
            {t("site.dismiss")}
          </button>
        </div>
      )}
    </>
  );
}
