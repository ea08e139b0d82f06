// Compiles the catalogues before the unit tests start, since the code under test imports them.
export { compileLanguages as setup } from "./languages/compile.js";
