import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../language";
import { GlyphButton } from "../kit/glyph";
import { closeOnBack } from "./history";
import { Toasts } from "./toast";
import "./dialog.css";

interface DialogProps {
  title: string;
  close(): void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is mounted. Focus then returns to where it was. Back closes it. */
export function Dialog({ title, close, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const latestClose = useRef(close);
  latestClose.current = close;
  useLayoutEffect(() => closeOnBack(() => latestClose.current()), []);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, for which the key is Escape
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={heading}
      onCancel={close}
      onClick={(event) => event.target === event.currentTarget && close()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <GlyphButton glyph="close" label={t("shell.close")} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  detail: string;
  action: string;
  confirm(): void;
  close(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, detail, action, confirm, close }: ConfirmProps) {
  return (
    <Dialog title={title} close={close}>
      <p>{detail}</p>
      <div class="row even">
        <button type="button" class="button" onClick={close}>
          {t("shell.cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => {
            close();
            confirm();
          }}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
