import handshake from "picture:fluent-emoji-flat/handshake";
import trophy from "picture:fluent-emoji-flat/trophy";
import { useEffect, useState } from "preact/hooks";
import type { AnyGame, Result } from "../../board/contract";
import { pace } from "../../board/kit/preferences";
import "./celebration.css";

/** Long enough for the last of the confetti to land. */
const shownMs = 4000;

const colours = ["#ffc845", "#ff6b57", "#4aa8ff", "#52cf86", "#c38bff", "#fffaf0"];
const colour = (i: number): string => colours[i % colours.length] ?? "";

/** Spreads successive whole numbers evenly, but not regularly, from 0 to 1. */
const scatter = (i: number, step: number): number => (i * step) % 1;

/** A handful is one element and its two shadows. Fewer animations keep a slow phone's frames even. */
const handfuls = 20;

const confetti = Array.from({ length: handfuls }, (_, i) => ({
  "--x": (i + 0.5) / handfuls - 0.5,
  "--y": scatter(i, 0.618),
  "--spin": scatter(i, 0.414) - 0.5,
  background: colour(i),
  boxShadow: `${2 + (i % 3)}em -2em ${colour(i + 2)}, -3em ${(i % 4) - 1}em ${colour(i + 3)}`,
}));

interface CelebrationProps {
  result: Result;
  headline: string;
  place: AnyGame["banner"];
}

/** Marks a round's end over the board for a moment, and leaves it clear. The dock keeps the result. */
export function Celebration({ result: { outcome }, headline, place }: CelebrationProps) {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), shownMs);
    return () => clearTimeout(timer);
  }, []);
  if (gone || pace.value === 0) return null;
  return (
    <div class="celebration" data-outcome={outcome} data-place={place} aria-hidden="true">
      {outcome === "win" && confetti.map((style, i) => <i key={i} style={style} />)}
      <div class="celebration-banner">
        {outcome !== "loss" && <img src={outcome === "win" ? trophy : handshake} alt="" />}
        <span>{headline}</span>
      </div>
    </div>
  );
}
