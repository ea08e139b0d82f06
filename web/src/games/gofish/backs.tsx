// Face-down cards. A heap of them is one picture, since each touch would test every card that was an element.
import type { VNode } from "preact";

/** Where a card lies, in card widths from the middle of its heap, and its angle in degrees. */
export type Place = readonly [x: number, y: number, turn: number];

/** A card's size in the drawing's units, and the room around it for its shadow. */
const [width, height, margin] = [100, 140, 8];

const pattern = `<rect x="7" y="7" width="86" height="126" rx="7"/>
<path d="M14 28q9 9 18 0 9 9 18 0 9 9 18 0 9 9 18 0M14 108q9 9 18 0 9 9 18 0 9 9 18 0 9 9 18 0"
 fill="none" stroke="#ffb98a" stroke-width="4" stroke-linecap="round"/>
<path d="M80 70C70 53 46 53 33 67L20 57Q24 70 20 83L33 73C46 87 70 87 80 70Z" fill="#ffe9c2"/>
<circle cx="68" cy="67" r="3"/>`;

const card = `<rect x="-4" y="-1" width="108" height="148" rx="15" fill="#06222e22"/>
<rect width="100" height="140" rx="11" fill="#fffaf0" stroke="#06222e44" stroke-width="4" paint-order="stroke"/>
${pattern}`;

function picture(box: readonly number[], drawing: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" fill="#e2603a">${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The pattern on the back of one card. */
export const back = picture([0, 0, width, height], pattern);

/** Returns the least and the length of what the cards cover, across (0) or down (1). */
function extent(places: readonly Place[], axis: 0 | 1): [from: number, length: number] {
  const [along, other] = axis === 0 ? [width, height] : [height, width];
  const edges = places.flatMap((place) => {
    const angle = (place[2] * Math.PI) / 180;
    const reach = (along * Math.abs(Math.cos(angle)) + other * Math.abs(Math.sin(angle))) / 2 + margin;
    return [-reach, reach].map((edge) => along / 2 + place[axis] * width + edge);
  });
  return [Math.min(...edges), Math.max(...edges) - Math.min(...edges)];
}

/** Draws cards, the last on top, around a positioned parent that is the size of one. */
export function heap(places: readonly Place[]): VNode | null {
  if (places.length === 0) return null;
  const [[left, across], [top, down]] = [extent(places, 0), extent(places, 1)];
  const cards = places.map(
    ([x, y, turn]) =>
      `<g transform="translate(${x * width} ${y * width}) rotate(${turn} ${width / 2} ${height / 2})">${card}</g>`,
  );
  const share = (length: number, of: number): string => `${(100 * length) / of}%`;
  return (
    <img
      class="gf-heap"
      src={picture([left, top, across, down], cards.join(""))}
      alt=""
      style={{
        left: share(left, width),
        top: share(top, height),
        width: share(across, width),
        height: share(down, height),
      }}
    />
  );
}
