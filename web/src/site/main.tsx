// The static site: the same client, with news of the engine and of storage over it.
import "../main";
import { render } from "preact";
import { useState } from "preact/hooks";
import { refresh } from "../board/pages/refresh";
import { started } from "../link/worker";
import { progress } from "../link/worker/engine";
import { unstored } from "../link/worker/shelf";
import { keepOffline } from "./updates";
import { words } from "./words";
import "./site.css";

function News() {
  const [dismissed, dismiss] = useState(false);
  return (
    <>
      {progress.value !== null && (
        <label class="site-news site-progress">
          {words.loading}
          <progress value={progress.value} />
        </label>
      )}
      {unstored.value && !dismissed && (
        <div class="site-news site-warning" role="alert">
          {words[unstored.value]}
          <button type="button" class="button" onClick={() => dismiss(true)}>
            {words.dismiss}
          </button>
        </div>
      )}
    </>
  );
}

render(<News />, document.body.appendChild(document.createElement("div")));

// The engine has the network to itself first.
started.then(() => {
  keepOffline(refresh);
  return refresh();
});
