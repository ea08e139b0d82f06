/** The shell's line drawings, as strokes on a 24×24 grid. */
const strokes = {
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "m3 11.5 9-8 9 8M5.5 10v10H10v-5h4v5h4.5V10",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2.9-1.2 1.7M12 16.8v.1",
  sliders:
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  friends:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 5.5 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 15a6 5.5 0 0 1 3.5 5",
  hint: "M9.5 21h5M9 17.5c0-3.5-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5-3 8.5z",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14.5a4.3 4.3 0 0 0 7 0M9 9.5v.5M15 9.5v.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.3 6a8.5 8.5 0 0 1 0 12",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
  review: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15.8 15.8 21 21",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0M12 9.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5V12l3 2",
  cards: "M9 3.5h11v14H9zM5.5 7H4v14h11",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5M8 20h8",
  play: "M7 4.5v15L19.5 12z",
  robot:
    "M7 8h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M12 8V4M2 13v3M22 13v3M9.5 12.5v.5M14.5 12.5v.5M10 16.5h4",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  door: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9.5",
  bin: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5.5M14 11v5.5",
  box: "M3.5 5h17v4h-17zM5 9v11h14V9M10 13h4",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
};

export type GlyphName = keyof typeof strokes;

/** Draws a decoration 1em square in the colour of the text. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

interface GlyphButtonProps {
  glyph: GlyphName;
  label: string;
  onClick(): void;
}

/** A button that shows only a drawing. */
export function GlyphButton({ glyph, label, onClick }: GlyphButtonProps) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={onClick}>
      <Glyph name={glyph} />
    </button>
  );
}
