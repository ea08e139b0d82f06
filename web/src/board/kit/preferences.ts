import { computed, effect, signal } from "@preact/signals";
import { remembered } from "./remembered";

const paces = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

export type Speed = keyof typeof paces;
export type Theme = "auto" | "light" | "dark";

export const speed = remembered<Speed>("speed", "normal");
export const theme = remembered<Theme>("theme", "auto");
export const muted = remembered("muted", false);

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const still = signal(stillness.matches);
stillness.addEventListener("change", () => {
  still.value = stillness.matches;
});

/** Multiplies the time that things stay on show. Reduced motion leaves it alone: moves must still be followed. */
export const pace = computed(() => paces[speed.value] ?? 1);

/** Multiplies the time that things take to move. In CSS it is `var(--motion)`. */
export const motion = computed(() => (still.value ? 0 : pace.value));

effect(() => {
  const root = document.documentElement;
  root.style.setProperty("--motion", String(motion.value));
  root.toggleAttribute("data-still", motion.value === 0);
  root.dataset.theme = theme.value;
});
