// Makes a card's picture from a photo. Drawing it afresh leaves all but its pixels behind.

/** The side of a card's picture, in pixels: enough for the largest card on a sharp screen. */
const cardPixels = 480;

/** The longer side of the copy that is kept for cropping. */
const wholePixels = 1600;

const quality = 0.9;

export const mostZoom = 4;

/** A square part of a picture. */
export interface Crop {
  /** Where it lies, from 0 at the left or top to 1 at the right or bottom. */
  x: number;
  y: number;
  /** 1 is the largest square that fits. */
  zoom: number;
}

/** Faces are more often above the middle of an upright photo than below. */
export const firstCrop: Crop = { x: 0.5, y: 0.35, zoom: 1 };

/** Decodes a picture, turned as its camera noted. It rejects if the browser cannot open the format. */
export const decode = (file: Blob): Promise<ImageBitmap> => createImageBitmap(file);

/** Returns the left, the top and the side of a crop, in the picture's pixels. */
export function squareOf({ width, height }: ImageBitmap, { x, y, zoom }: Crop): [number, number, number] {
  const side = Math.min(width, height) / zoom;
  return [(width - side) * x, (height - side) * y, side];
}

/** Fills a canvas with a part of a picture, on white. */
function paint(
  canvas: HTMLCanvasElement,
  picture: ImageBitmap,
  part: [number, number, number, number],
): HTMLCanvasElement {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gave no canvas");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, ...part, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function paintCrop(canvas: HTMLCanvasElement, picture: ImageBitmap, crop: Crop): HTMLCanvasElement {
  const [left, top, side] = squareOf(picture, crop);
  return paint(canvas, picture, [left, top, side, side]);
}

const canvasOf = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });

/** Returns a card's picture as an address that holds a JPEG, which every browser can write. */
export const cardPicture = (picture: ImageBitmap, crop: Crop): string =>
  paintCrop(canvasOf(cardPixels, cardPixels), picture, crop).toDataURL("image/jpeg", quality);

/** Returns a copy of a photo that is small enough to keep a hundred of. */
export async function shrink(file: Blob): Promise<Blob> {
  const picture = await decode(file);
  const { width, height } = picture;
  const scale = Math.min(1, wholePixels / Math.max(width, height));
  const canvas = paint(canvasOf(width * scale, height * scale), picture, [0, 0, width, height]);
  picture.close();
  const copy = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
  if (!copy) throw new Error("the browser wrote no picture");
  return copy;
}

/** Returns the JPEG in an address that holds one, as base64. */
export const base64Of = (address: string): string => address.slice(address.indexOf(",") + 1);

export const fileOf = (address: string): Blob =>
  new Blob([Uint8Array.from(atob(base64Of(address)), (letter) => letter.charCodeAt(0))]);
