import { useId } from "preact/hooks";
import type { AnyGame, Options } from "../../board/contract";
import { Toggle } from "../../board/kit";
import { say } from "../../language";
import type { GameInfo } from "../../link/types";
import { typed } from "./address";

type Declared = GameInfo["options"][number];

/** Whether a value is one that an option can take, whatever the others are. */
function fits({ kind, range, choices }: Declared, value: Options[string]): boolean {
  if (kind === "switch") return typeof value === "boolean";
  if (range) return typeof value === "number" && value >= range.min && value <= range.max;
  return choices?.includes(value) ?? true;
}

/** Returns `options` with the default in place of each value that cannot be, as a start for mending them. */
export function repaired(options: Options, declared: readonly Declared[]): Options {
  const wrong = declared.filter((option) => {
    const value = options[option.name];
    return value !== undefined && !fits(option, value);
  });
  return { ...options, ...(Object.fromEntries(wrong.map((each) => [each.name, each.default])) as Options) };
}

interface FieldProps {
  game: AnyGame;
  option: Declared;
  value: Options[string];
  change(value: Options[string]): void;
}

/** A field for one of the options in an address. */
export function OptionField({ game, option, value, change }: FieldProps) {
  const id = useId();
  const { name, kind, range, choices, message } = option;
  const words = game.options?.[name];
  const label = words?.label ?? say(message, undefined, option.label);
  if (kind === "switch") return <Toggle label={label} on={value === true} change={change} />;
  const values = range
    ? Array.from({ length: range.max - range.min + 1 }, (_, i) => String(range.min + i))
    : (choices ?? []).map(String);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={(event) => change(typed(event.currentTarget.value))}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {words?.values?.[each] ?? each}
          </option>
        ))}
      </select>
    </div>
  );
}
