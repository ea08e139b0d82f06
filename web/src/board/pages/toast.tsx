import { signal } from "@preact/signals";

const message = signal<string | null>(null);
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

/** Returns what a failure has to say to a player. */
export function reason(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** Tells the player why something failed. */
export function complain(error: unknown): void {
  toast(reason(error));
}

/** Where toasts appear. A dialog has its own, since nothing outside it can be drawn above it. */
export function Toasts() {
  return (
    message.value && (
      <p key={message.value} class="toast" role="alert">
        {message.value}
      </p>
    )
  );
}
