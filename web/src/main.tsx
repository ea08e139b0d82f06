import { render } from "preact";

// A lazy import, so that the shell's messages are loaded before its code runs.
import("./shell/app").then(({ default: App }) =>
  render(<App />, document.getElementById("app") ?? document.body),
);
