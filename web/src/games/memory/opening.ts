import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { paced, sound } from "../../board/kit";
import { pictures } from "./pictures";
import type { Event, View } from "./types";

/** From the first card leaving the stack to the last one landing, as in board.css. */
export const dealMs = 1200;
const callMs = 750;

/** "stacked" waits for the pictures, and "calling" shows "Begin!". */
export type Opening = "stacked" | "dealing" | "calling" | "done";

/**
 * Fetches all of a round's pictures at once, in the view's alphabetical order, which says nothing about where
 * they lie. Returns whether they have arrived.
 */
function usePictures(faces: readonly string[]): boolean {
  const [loaded, setLoaded] = useState(false);
  const held = useRef<HTMLImageElement[]>([]); // so that the browser keeps them decoded
  useEffect(() => {
    held.current = faces.map((face) => Object.assign(new Image(), { src: pictures[face] }));
    Promise.allSettled(held.current.map((image) => image.decode())).then(() => setLoaded(true));
  }, []);
  return loaded;
}

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return visible;
}

const riffle = Array.from({ length: 9 }, (_, i) => ({ hz: 900, to: 300, ms: 30, at: i * 90, volume: 0.2 }));

/** Deals a fresh round, calls "Begin!" and then starts the clock, but never while nobody is looking. */
export function useOpening(
  { view, mode, legal, pending, play }: BoardProps<View, Event>,
  hasPhotos: boolean,
): Opening {
  const untouched = view.turns === 0 && view.cards.every((card) => card.state === "closed");
  const fresh = mode === "play" && untouched && view.phase !== "timedOut";
  const [stage, setStage] = useState<Opening>(fresh ? "stacked" : "done");
  const loaded = usePictures(view.set ? [] : view.faces) && hasPhotos;
  const visible = useVisible();
  const starts = legal.includes("begin") && pending.length === 0;
  const latestPlay = useRef(play);
  latestPlay.current = play;

  useEffect(() => {
    if (!visible || !loaded) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    if (stage === "stacked") setStage("dealing");
    if (stage === "dealing") {
      if (paced(1) > 0) sound(riffle);
      timer = setTimeout(() => setStage("calling"), paced(dealMs));
    }
    // The floor keeps a refused "begin" from being sent again and again without a pause.
    if (stage === "calling" && starts) {
      timer = setTimeout(() => latestPlay.current("begin"), Math.max(200, paced(callMs)));
    }
    return () => clearTimeout(timer);
  }, [stage, loaded, visible, stage === "calling" && starts]);

  return !fresh || (stage === "calling" && view.phase !== "dealt") ? "done" : stage;
}
