import frame from "icon:fluent-emoji-flat/framed-picture";
import { useContext, useMemo } from "preact/hooks";
import { Icon } from "../../board/kit";
import { t } from "../../language";
import type { Content } from "./faces";
import { fit } from "./fit";
import { ShownPhotos } from "./photos";
import "./face.css";

let pen: CanvasRenderingContext2D | null | undefined;

/** Returns the width of a text on a card, in ems, with a little to spare for a font that has yet to load. */
function measure(text: string): number {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return text.length;
  pen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  return (pen.measureText(text).width / 100) * 1.04;
}

/** What a card of a set shows. It fills a box that sets --unit. A photo that is gone leaves its label. */
export function Face({ content: { text, photo, language } }: { content: Content }) {
  const address = useContext(ShownPhotos)?.[photo ?? ""];
  const { whole, broken } = useMemo(() => fit(text, measure), [text]);
  if (photo && address) return <img class="memory-photo" src={address} alt={text} draggable={false} />;
  return (
    <span
      class="memory-words"
      data-gone={Boolean(photo) || undefined}
      style={{ "--whole": whole, "--broken": broken }}
    >
      {photo && (
        <i title={address === null ? t("memory.photoGone") : undefined}>
          <Icon of={frame} />
        </i>
      )}
      <span dir="auto" lang={language}>
        {text}
      </span>
    </span>
  );
}
