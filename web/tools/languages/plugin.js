import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { fileOf, idsIn, readCatalogue } from "./catalogue.js";

/**
 * Has each lazy module wait for the messages that it and its static imports name, so that any code may call
 * `t`, even at the top of a module. `import("./x")` becomes `loadFiles([…]).then(() => import("./x"))`.
 * @type {import("esbuild").Plugin}
 */
export const messagesFirst = {
  name: "messages-first",
  async setup(outer) {
    const { absWorkingDir: root = "", entryPoints } = outer.initialOptions;
    const parts = Object.keys(readCatalogue().en ?? {});
    const { metafile } = await build({
      absWorkingDir: root,
      entryPoints,
      bundle: true,
      write: false,
      metafile: true,
      format: "esm",
      packages: "external",
      external: ["*.css", "*.txt", "*.svg", "./compiled"],
      logLevel: "silent",
    });

    /** @type {Map<string, string>} */
    const sources = new Map();
    for (const path of Object.keys(metafile.inputs))
      sources.set(path, await readFile(join(root, path), "utf8"));

    /** @type {(path: string, kind: import("esbuild").ImportKind) => {path: string, original?: string}[]} */
    const importsOf = (path, kind) =>
      metafile.inputs[path]?.imports.filter((each) => each.kind === kind && !each.external) ?? [];

    /** @param {string} entry */
    function filesOf(entry) {
      const reached = new Set([entry, "src/shell/app.tsx"]); // see oneShell
      for (const path of reached)
        for (const next of importsOf(path, "import-statement")) reached.add(next.path);
      const ids = [...reached].flatMap((path) => idsIn(sources.get(path) ?? "", parts));
      return [...new Set(ids.map(fileOf))].sort();
    }

    outer.onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path: absolute }) => {
      const path = relative(root, absolute).replaceAll("\\", "/");
      const lazy = importsOf(path, "dynamic-import");
      if (lazy.length === 0) return undefined;
      const code = sources.get(path)?.replace(/\bimport\("([^"]+)"\)/g, (call, name) => {
        const target = lazy.find(({ original }) => original === name);
        return target ? `__loadFiles(${JSON.stringify(filesOf(target.path))}).then(() => ${call})` : call;
      });
      const loader = JSON.stringify(join(root, "src/language/load.ts"));
      return { contents: `import { loadFiles as __loadFiles } from ${loader};${code}`, loader: "default" };
    });
  },
};
