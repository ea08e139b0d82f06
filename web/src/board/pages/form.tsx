import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reason } from "./toast";

interface FormProps {
  /** The label of the button that sends it. */
  action: string;
  submit(fields: FormData): Promise<unknown>;
  class?: string;
  /** Stands for what the form holds. A refusal is shown only for as long as this and the fields stay the same. */
  content?: string;
  children?: ComponentChildren;
}

/** A form that is sent once at a time, and keeps what was typed when it is refused. */
export function Form({ action, submit, class: style = "", content, children }: FormProps) {
  const [{ busy, fault }, setState] = useState({ busy: false, fault: "" });
  const forgetFault = (): void => setState((now) => (now.fault ? { ...now, fault: "" } : now));
  useEffect(forgetFault, [content]);
  return (
    <form
      onInput={forgetFault}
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
