import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  /** A choice with a picture shows that, and keeps its label for screen readers. A sign stands with the label. */
  choices: readonly { value: T; label: string; picture?: ComponentChildren; sign?: ComponentChildren }[];
  help?: string;
  change(value: T): void;
}

/** A row of radio buttons, drawn as chips. */
export function Choice<T>({ label, value, choices, help, change }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map((choice) => (
          <label
            key={choice.label}
            class={choice.picture ? "chip pictured" : "chip"}
            data-checked={choice.value === value}
          >
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => change(choice.value)}
            />
            {choice.picture ?? choice.sign}
            <span class={choice.picture ? "visually-hidden" : undefined}>{choice.label}</span>
          </label>
        ))}
      </div>
      {help && <p class="help">{help}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  help?: string;
  on: boolean;
  change(on: boolean): void;
}

/** A checkbox, drawn as a switch. */
export function Toggle({ label, help, on, change }: ToggleProps) {
  return (
    <label class="toggle">
      <span>
        {label}
        {help && <span class="help">{help}</span>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => change(event.currentTarget.checked)} />
    </label>
  );
}
