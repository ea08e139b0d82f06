// The engine is cmd/worker, as WebAssembly packed with xz. Unpacking it here makes it as small on a host that
// compresses nothing as on any other, and as small inside parlor.html.
import { address, bootScript, size } from "site:engine";
import { signal } from "@preact/signals";
import { refusal } from "../link";
import { Port, type Services } from "./port";

/** How much of the engine has arrived, from 0 to 1, until it first runs. Null when none is on its way. */
export const progress = signal<number | null>(null);

const script = URL.createObjectURL(new Blob([bootScript], { type: "text/javascript" }));
let compiled: WebAssembly.Module | undefined;

async function download(): Promise<Blob> {
  progress.value = 0;
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error("the engine is missing");
  const reader = body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    progress.value = bytes / size;
  }
  return new Blob(chunks);
}

async function spawn(): Promise<Worker> {
  try {
    const engine = compiled ?? (await download());
    const worker = new Worker(script);
    worker.postMessage(engine);
    compiled = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(worker.terminate());
    });
    return worker;
  } catch {
    throw await refusal(0, {
      id: typeof WebAssembly === "undefined" ? "site.noWebAssembly" : "site.noEngine",
    });
  } finally {
    progress.value = null;
  }
}

/**
 * Returns a function that gives the port of a running engine. The engine starts when it is first wanted, and
 * again if it failed to start or has stopped, as when a phone runs out of memory.
 */
export function engine(services: Services = {}, stopped?: () => void): () => Promise<Port> {
  let running: Promise<Port> | undefined;
  const start = async (): Promise<Port> => {
    const worker = await spawn();
    const port = new Port(worker, services);
    worker.onerror = (event) => {
      event.preventDefault(); // it is dealt with here
      console.warn(event.message);
      running = undefined;
      refusal(0, { id: "site.engineStopped" }).then((reason) => port.close(reason));
      stopped?.();
    };
    return port;
  };
  return () => {
    running ??= start().catch((error) => {
      running = undefined;
      throw error;
    });
    return running;
  };
}
