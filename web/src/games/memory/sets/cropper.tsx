import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../board/pages/dialog";
import { useFetched } from "../../../board/pages/loaded";
import { t } from "../../../language";
import type { DraftPhoto } from "./draft";
import { type Crop, cardPicture, decode, fileOf, firstCrop, mostZoom, paintCrop, squareOf } from "./pixels";

interface Props {
  photo: DraftPhoto;
  change(change: Partial<DraftPhoto>): void;
  close(): void;
}

const clamp = (n: number): number => Math.min(1, Math.max(0, n));

/** Chooses the part of a photo that its card shows: by dragging it, or with three sliders. */
export function Cropper({ photo, change, close }: Props) {
  // Of a stored photo, only the square is left.
  const [whole] = useState(() => photo.whole ?? fileOf(photo.address ?? ""));
  const picture = useFetched(() => decode(whole), photo.key).value;
  const [crop, setCrop] = useState(photo.crop ?? firstCrop);
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<{ x: number; y: number; crop: Crop } | null>(null);
  useLayoutEffect(() => {
    if (canvas.current && picture) paintCrop(canvas.current, picture, crop);
  }, [picture, crop]);

  const drag = ({ clientX, clientY, buttons }: PointerEvent): void => {
    if (!held.current || !picture || !canvas.current || buttons === 0) return;
    const { x, y, crop: from } = held.current;
    const [, , side] = squareOf(picture, from);
    const scale = side / canvas.current.clientWidth;
    const moved = (at: number, by: number, length: number): number =>
      length > side ? clamp(at - (by * scale) / (length - side)) : at;
    setCrop({
      ...from,
      x: moved(from.x, clientX - x, picture.width),
      y: moved(from.y, clientY - y, picture.height),
    });
  };
  const slider = (name: keyof Crop, label: string, min: number, max: number) => (
    <label class="sets-slider">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={(max - min) / 100}
        value={crop[name]}
        onInput={({ currentTarget }) => setCrop({ ...crop, [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  const keep = (): void => {
    if (picture) change({ id: undefined, address: cardPicture(picture, crop), whole, crop });
    close();
  };

  return (
    <Dialog title={t("sets.crop")} close={close}>
      <canvas
        ref={canvas}
        class="sets-crop"
        width={560}
        height={560}
        role="img"
        aria-label={photo.label}
        onPointerDown={({ clientX: x, clientY: y, pointerId, currentTarget }) => {
          held.current = { x, y, crop };
          currentTarget.setPointerCapture(pointerId);
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => {
          held.current = null;
        }}
      />
      <div>
        {slider("zoom", t("sets.cropZoom"), 1, mostZoom)}
        {slider("x", t("sets.cropAcross"), 0, 1)}
        {slider("y", t("sets.cropDown"), 0, 1)}
      </div>
      <button type="button" class="button primary" onClick={keep}>
        {t("sets.cropDone")}
      </button>
    </Dialog>
  );
}
