// Builds the static site's engine, and joins it to the client.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { common, root } from "./client.js";
import { joinSegments } from "./segments.js";

const repository = join(root, "..");

/** Inlining makes the engine larger, so it is kept for the packages in which a search spends its time. */
const inlined = [
  "runtime",
  "internal/...",
  "math/...",
  "sync/...",
  ...[
    "fourinarow/...",
    "gofish/strategy",
    "internal/inarow",
    "tictactoe",
    "triad/adviser",
    "triad/board",
    "triad/solver",
  ].map((folder) => `parlor/internal/games/${folder}`),
];

/**
 * Runs a program in the repository and returns its output.
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args, env = {}) {
  try {
    return execFileSync(program, args, {
      cwd: repository,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: 1 << 26,
    });
  } catch (error) {
    const missing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    console.error(
      missing ? `The site is built with ${program}; install it, and try again.` : `${program} failed.`,
    );
    process.exit(1);
  }
}

/** Returns cmd/worker as packed WebAssembly, and the script of a worker that runs it. */
export async function buildEngine() {
  const wasm = "build/engine.wasm";
  const flags = [
    "-trimpath",
    "-buildvcs=false",
    "-gcflags=all=-l",
    ...inlined.map((packages) => `-gcflags=${packages}=`),
    `-ldflags=-s -w -X main.release=${process.env.VERSION ?? ""}`,
  ];
  run("go", ["build", ...flags, "-o", wasm, "./cmd/worker"], { GOOS: "js", GOARCH: "wasm" });
  await writeFile(join(repository, wasm), joinSegments(await readFile(join(repository, wasm))));
  const packed = run("xz", ["--stdout", "--threads=1", "--check=crc32", "-6", wasm]);

  // Go's support script must be of the very version that compiled the engine.
  const support = join(run("go", ["env", "GOROOT"]).toString().trim(), "lib/wasm/wasm_exec.js");
  const { outputFiles } = await build({
    ...common,
    loader: {},
    stdin: {
      contents: `${await readFile(support, "utf8")}\nrequire("./src/link/worker/boot.ts");`,
      resolveDir: root,
    },
    write: false,
  });
  return { packed, bootScript: outputFiles[0]?.text ?? "" };
}

/**
 * Gives the client the worker's end of the link in place of the server's, and resolves "site:engine".
 * @param {Awaited<ReturnType<typeof buildEngine>>} engine
 * @param {"file" | "dataurl"} loader where the packed engine goes
 * @returns {import("esbuild").Plugin}
 */
export function serverless({ packed, bootScript }, loader) {
  return {
    name: "serverless",
    setup(build) {
      build.onResolve({ filter: /^\.\/server$/ }, () => ({ path: join(root, "src/link/worker/index.ts") }));
      build.onResolve({ filter: /^site:/ }, ({ path }) => ({ namespace: "site", path: path.slice(5) }));
      build.onLoad({ filter: /^engine$/, namespace: "site" }, () => ({
        contents: `import file from "site:engine.xz";
          export const address = new URL(file, import.meta.url).href;
          export const size = ${packed.length};
          export const bootScript = ${JSON.stringify(bootScript)};`,
      }));
      build.onLoad({ filter: /\.xz$/, namespace: "site" }, () => ({ contents: packed, loader }));
    },
  };
}
