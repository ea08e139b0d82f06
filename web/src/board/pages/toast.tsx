import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { capital, type Message, prepare, say, t } from "../../language";
import { Refusal } from "../../link/link";

const message = signal<string | null>(null);
/** The places for toasts that are on the page. The latest is on top. */
const places = signal<readonly string[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for long enough to read it. */
export function toast(sentence: string): void {
  message.value = sentence;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      message.value = null;
    },
    2500 + 50 * sentence.length,
  );
}

/** Returns the message that a refusal carries. */
function messageOf(error: unknown): Message | undefined {
  return error instanceof Refusal ? error.said : undefined;
}

/** Returns what a failure has to say to a player, as a sentence. Go words its errors without capital or stop. */
export function reason(error: unknown): string {
  const text = error instanceof Refusal ? say(error.said, undefined, error.message) : t("shell.refused");
  return capital(/[.!?。！？]$/.test(text) ? text : t("shell.sentence", { text }));
}

/** Tells the player why something failed. */
export function complain(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  const said = messageOf(error);
  (said ? prepare(said) : Promise.resolve()).then(() => toast(reason(error)));
}

/** Where toasts appear. A dialog has its own, since nothing outside it can be drawn above it. */
export function Toasts() {
  const id = useId();
  useLayoutEffect(() => {
    places.value = [...places.value, id];
    return () => {
      places.value = places.value.filter((place) => place !== id);
    };
  }, []);
  return (
    places.value.at(-1) === id &&
    message.value && (
      <p key={message.value} class="toast" role="alert">
        {message.value}
      </p>
    )
  );
}
