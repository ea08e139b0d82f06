// Calls between the page and one worker, in both directions. The other side is internal/worker.
import { type Problem, problemOf, Refusal, refusalOf } from "../link";

/** A call, or the reply to one. A call without an id gets no reply. */
interface Message {
  id?: number;
  call?: string;
  /** The argument, or the result. */
  value?: unknown;
  error?: Problem;
}

/** What the page does for a worker, by the name of the call. */
export type Services = Readonly<Record<string, (argument: never) => unknown>>;

export class Port {
  private readonly waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(reason: Refusal): void }
  >();
  private lastId = 0;

  constructor(
    private readonly worker: Worker,
    private readonly services: Services,
  ) {
    worker.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  /** Makes a call and returns its result. It rejects with a Refusal. */
  ask(call: string, value: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.lastId, { resolve, reject });
      this.send({ id: this.lastId, call, value });
    });
  }

  /** Ends the worker, and refuses the calls that it has not answered. */
  close(reason: Refusal): void {
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(reason);
  }

  private send(message: Message): void {
    this.worker.postMessage(JSON.stringify(message));
  }

  private async receive({ id, call, value, error }: Message): Promise<void> {
    if (call) {
      const reply = await this.serve(call, value);
      if (id) this.send({ id, ...reply });
    } else if (id) {
      const reply = this.waiting.get(id);
      this.waiting.delete(id);
      if (error) reply?.reject(await refusalOf(error));
      else reply?.resolve(value);
    }
  }

  private async serve(call: string, argument: unknown): Promise<Message> {
    try {
      return { value: await this.services[call]?.(argument as never) };
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      const problem = problemOf(error instanceof Refusal ? error : new Refusal(0, String(error)));
      return { error: { ...problem, status: problem.status || 503 } };
    }
  }
}
