import { useMemo } from "preact/hooks";
import "./creature.css";

/** How a creature feels about the round. */
export type Mood = "calm" | "glad" | "startled";

const ink = "#14233f";

function Eye({ x, y, mood }: { x: number; y: number; mood: Mood }) {
  if (mood === "glad") return <path d={`M${x - 6} ${y + 2}q6-9 12 0`} class="fir-pen" />;
  return (
    <>
      {mood === "startled" && <circle cx={x} cy={y} r="9" fill="#fff" />}
      <circle cx={x} cy={y} r={mood === "calm" ? 5.5 : 3.5} fill={ink} />
      {mood === "calm" && <circle cx={x + 1.8} cy={y - 2} r="1.9" fill="#fff" />}
    </>
  );
}

function Mouth({ y, mood }: { y: number; mood: Mood }) {
  if (mood === "startled") return <ellipse cx="50" cy={y + 3} rx="4.5" ry="5.5" fill={ink} />;
  if (mood === "glad") return <path d={`M40 ${y - 1}h20a10 11 0 0 1-20 0`} fill={ink} />;
  return <path d={`M43 ${y}q7 7 14 0`} class="fir-pen" />;
}

function Whale({ mood }: { mood: Mood }) {
  return (
    <>
      <circle cx="50" cy="50" r="50" fill="#2f8ad8" />
      <circle cx="50" cy="50" r="46" fill="#8fdcff" />
      <path d="M6 63q44 14 88 0a46 46 0 0 1-88 0" fill="#f2fcff" />
      <path
        d="M26 72q2 9 7 16M42 76q0 9 2 16M58 76q0 9-2 16M74 72q-2 9-7 16"
        class="fir-pen"
        stroke="#b5e2f7"
      />
      <path d="M50 30q0-17-13-13M50 30q0-17 13-13" class="fir-pen" stroke="#1f6fc2" />
      <path d="M19 57h6M75 57h6" class="fir-pen" stroke="#ffa9bd" stroke-width="7" />
      <Eye x={31} y={46} mood={mood} />
      <Eye x={69} y={46} mood={mood} />
      <Mouth y={55} mood={mood} />
    </>
  );
}

function Crab({ mood }: { mood: Mood }) {
  const claw = "M31 88C14 84 9 68 17 57l9 12 5-13c12 7 13 24 0 32";
  return (
    <>
      <circle cx="50" cy="50" r="50" fill="#ff9a70" />
      <circle cx="50" cy="50" r="46" fill="#ee5238" />
      <path d={claw} fill="#ff9a70" />
      <path d={claw} fill="#ff9a70" transform="matrix(-1 0 0 1 100 0)" />
      <path d="M37 38l2 10M63 38l-2 10" class="fir-pen" stroke="#b72d22" stroke-width="6" />
      <circle cx="35" cy="30" r="12" fill="#fff" />
      <circle cx="65" cy="30" r="12" fill="#fff" />
      <Eye x={36} y={31} mood={mood} />
      <Eye x={64} y={31} mood={mood} />
      <Mouth y={56} mood={mood} />
    </>
  );
}

/** A seat's disc: a pale whale or a dark crab, which differ without their colours too. */
export function Creature({ seat, mood = "calm" }: { seat: number; mood?: Mood }) {
  const body = useMemo(() => (seat === 0 ? <Whale mood={mood} /> : <Crab mood={mood} />), [seat, mood]);
  return (
    <svg class="fir-creature" viewBox="0 0 100 100" stroke-width="4" aria-hidden="true">
      {body}
    </svg>
  );
}
