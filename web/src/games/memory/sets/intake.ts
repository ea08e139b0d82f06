// Takes in the photos that someone has chosen.
import { t } from "../../../language";
import type { DraftPhoto } from "./draft";
import { cardPicture, decode, firstCrop, shrink } from "./pixels";

/** As the room has them. */
export const limits = { photos: 100, text: 80, name: 60 };

let taken = 0;

/** Returns a file's name as a label, unless a camera made it up. */
export function labelOf(filename: string): string {
  const label = filename
    .replace(/\.\w+$/, "")
    .replace(/[_\s]+/g, " ")
    .trim();
  // Such a name can hold the date, which is not to be stored either.
  const madeUp = /\d{3}|^(img|image|dsc|photo|foto|screenshot)\b/i.test(label);
  return madeUp ? "" : label.slice(0, limits.text);
}

/** Says why a file could not be opened, and names its format. */
function complaint({ name, type }: File): string {
  const format = (name.match(/\.(\w+)$/)?.[1] ?? type.split("/")[1] ?? "").toUpperCase();
  const usual = ["", "JPG", "JPEG", "PNG", "GIF", "WEBP"].includes(format);
  return usual ? t("sets.fileDamaged", { name }) : t("sets.fileFormat", { name, format });
}

/** Returns the photo that a file makes, or else a sentence on why it makes none. */
export async function takeIn(file: File): Promise<DraftPhoto | string> {
  try {
    const whole = await shrink(file);
    const picture = await decode(whole);
    const address = cardPicture(picture, firstCrop);
    picture.close();
    return { key: `new ${++taken}`, address, label: labelOf(file.name), whole, crop: firstCrop };
  } catch {
    return complaint(file);
  }
}
