import { useState } from "preact/hooks";
import { GlyphButton } from "../../../board/kit/glyph";
import { t } from "../../../language";
import { Cropper } from "./cropper";
import type { DraftPhoto } from "./draft";
import { FileButton } from "./file-button";
import { limits, takeIn } from "./intake";
import { Progress, type Steps } from "./progress";

interface Props {
  photos: readonly DraftPhoto[];
  /** Whether the room takes new ones. */
  allowed: boolean;
  change(change: (photos: readonly DraftPhoto[]) => readonly DraftPhoto[]): void;
  /** How far the chosen files have been taken in, while they are. */
  steps: Steps | null;
  setSteps(steps: Steps | null): void;
}

/** The photos of a draft: choosing them, their labels and their crops. */
export function PhotoFields({ photos, allowed, change, steps, setSteps }: Props) {
  const [faults, setFaults] = useState<string[]>([]);
  const [cropping, crop] = useState<DraftPhoto | null>(null);
  const edit = ({ key }: DraftPhoto, edited: Partial<DraftPhoto>): void =>
    change((all) => all.map((photo) => (photo.key === key ? { ...photo, ...edited } : photo)));

  // One at a time: a phone has no room for many photos at their full size.
  const take = async (files: File[]): Promise<void> => {
    const found: string[] = [];
    let count = photos.length;
    setFaults([]);
    for (const [done, file] of files.entries()) {
      if (count >= limits.photos) {
        found.push(t("sets.photosLeftOut", { most: limits.photos, count: files.length - done }));
        break;
      }
      setSteps({ done, all: files.length });
      const photo = await takeIn(file);
      if (typeof photo === "string") found.push(photo);
      else {
        count++;
        change((all) => [...all, { ...photo, label: photo.label || spareLabel(all) }]);
      }
    }
    setSteps(null);
    setFaults(found);
  };

  if (!allowed && photos.length === 0) return null;
  return (
    <section class="panel stack">
      <div class="sets-head">
        <h2>{t("sets.photos")}</h2>
        {allowed && !steps && (
          <FileButton label={t("sets.addPhotos")} accept="image/*,.heic,.heif" multiple take={take} />
        )}
      </div>
      <p class="help">{allowed ? t("sets.photosHelp") : t("sets.photosOff")}</p>
      {steps && (
        <Progress steps={steps} label={t("sets.preparing", { number: steps.done + 1, all: steps.all })} />
      )}
      {faults.length > 0 && (
        <div role="alert">
          {faults.map((fault) => (
            <p key={fault} class="fault">
              {fault}
            </p>
          ))}
        </div>
      )}
      {photos.length > 0 && (
        <ul class="sets-photos">
          {photos.map((photo) => (
            <li key={photo.key}>
              <button
                type="button"
                class="sets-thumb"
                aria-label={t("sets.cropPhoto", { label: photo.label })}
                aria-disabled={!photo.address}
                onClick={() => photo.address && crop(photo)}
              >
                {photo.address && <img src={photo.address} alt="" />}
                <span>{t("sets.crop")}</span>
              </button>
              <div>
                <input
                  class="input"
                  dir="auto"
                  maxLength={limits.text}
                  value={photo.label}
                  aria-label={t("sets.label")}
                  placeholder={t("sets.label")}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                  onInput={({ currentTarget }) => edit(photo, { label: currentTarget.value })}
                />
                <input
                  class="input"
                  dir="auto"
                  maxLength={limits.text}
                  value={photo.partner?.text ?? ""}
                  aria-label={t("sets.partnerOf", { label: photo.label })}
                  placeholder={t("sets.partner")}
                  onInput={({ currentTarget }) => edit(photo, { partner: { text: currentTarget.value } })}
                />
              </div>
              <GlyphButton
                glyph="close"
                label={t("sets.removePhoto", { label: photo.label })}
                onClick={() => change((all) => all.filter(({ key }) => key !== photo.key))}
              />
            </li>
          ))}
        </ul>
      )}
      {cropping && (
        <Cropper photo={cropping} change={(edited) => edit(cropping, edited)} close={() => crop(null)} />
      )}
    </section>
  );
}

/** Returns a label such as "Photo 3" that no photo has. */
function spareLabel(photos: readonly DraftPhoto[], number = photos.length + 1): string {
  const label = t("sets.photoNumber", { number });
  return photos.some((photo) => photo.label === label) ? spareLabel(photos, number + 1) : label;
}
