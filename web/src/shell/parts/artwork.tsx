import { tileOf } from "../catalog";

/** A game's illustration, cropped to fill its box. */
export function Artwork({ game }: { game: string }) {
  const { Art } = tileOf(game);
  return (
    <svg class="artwork" viewBox="0 0 320 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Art />
    </svg>
  );
}
