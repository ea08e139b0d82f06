import { render } from "preact";
import { games } from "./games/games";

render(<h1>{Object.keys(games).join(", ")}</h1>, document.body);
