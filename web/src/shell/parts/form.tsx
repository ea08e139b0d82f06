import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { reason } from "../../board/pages/toast";

interface FormProps {
  /** The label of the button that sends it. */
  action: string;
  submit(fields: FormData): Promise<unknown>;
  class?: string;
  children?: ComponentChildren;
}

/** A form that is sent once at a time, and keeps what was typed when it is refused. */
export function Form({ action, submit, class: style = "", children }: FormProps) {
  const [{ busy, fault }, setState] = useState({ busy: false, fault: "" });
  return (
    <form
      class={`stack ${style}`}
      onSubmit={async (event) => {
        event.preventDefault();
        if (busy) return;
        setState({ busy: true, fault: "" });
        setState({
          busy: false,
          fault: await submit(new FormData(event.currentTarget)).then(() => "", reason),
        });
      }}
    >
      {children}
      <div class="form-foot">
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" class="button primary large" aria-busy={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}
