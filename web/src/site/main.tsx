// The static site: the same client, with news of the engine and of storage over it.
import "../main";
import { render } from "preact";
import { refresh } from "../board/pages/refresh";
import { started } from "../link/worker";
import { keepOffline } from "../link/worker/updates";

// A lazy import, so that its messages are loaded before its code runs.
import("./news").then(({ default: News }) =>
  render(<News />, document.body.appendChild(document.createElement("div"))),
);

// The engine has the network to itself first.
started.then(() => {
  keepOffline(refresh);
  return refresh();
});
