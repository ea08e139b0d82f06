// A worker's script. It is sent the engine, packed or already compiled, and starts it; from then on Go has the
// worker's messages. The build puts Go's own wasm_exec.js in front of it.
import { XzReadableStream } from "xz-decompress";

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

async function start(engine: Blob | WebAssembly.Module): Promise<void> {
  const module =
    engine instanceof Blob
      ? await WebAssembly.compile(await new Response(new XzReadableStream(engine.stream())).arrayBuffer())
      : engine;
  const go = new Go();
  const running = go.run(await WebAssembly.instantiate(module, go.importObject));
  postMessage(module); // for the next worker to share
  await running;
  throw new Error("the engine has stopped");
}

self.onmessage = ({ data }) => start(data).catch(reportError);
