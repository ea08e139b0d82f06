import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../language";
import { Glyph } from "../kit/glyph";
import { copy } from "./copy";
import "./share.css";

/** An address as a QR code, always dark on light so that cameras read it. */
export function QRCode({ address }: { address: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(address, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [address]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("shell.qr")}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#2a1a16" />
    </svg>
  );
}

/** An address to copy, or to hand to the device's own way of sharing. */
export function ShareLink({ address }: { address: string }) {
  return (
    <div class="share">
      <input
        class="input"
        readOnly
        value={address}
        aria-label={t("shell.link")}
        onFocus={(e) => e.currentTarget.select()}
      />
      <button type="button" class="button primary" onClick={() => copy(address)}>
        <Glyph name="copy" />
        {t("shell.copy")}
      </button>
      {"share" in navigator && (
        // Sharing fails only when the player closes the sheet.
        <button
          type="button"
          class="button"
          aria-label={t("shell.share")}
          onClick={() => navigator.share({ url: address }).catch(() => {})}
        >
          <Glyph name="share" />
        </button>
      )}
    </div>
  );
}
