// The parts of a table that its first move does not need. use-later.ts fetches them.
import { Celebration } from "./celebration";
import { Sheets } from "./sheets";

export default { Celebration, Sheets };
