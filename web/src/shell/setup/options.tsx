import { useId } from "preact/hooks";
import type { Options, OptionWords } from "../../board/contract";
import { Choice, Toggle } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import type { GameOption } from "../../link/types";
import { words } from "../words";
import { arrangementOf, type Known, type Plan, valuesOf } from "./plan";

type Value = Options[string];

interface RulesProps extends Known {
  plan: Plan;
  change(change: Partial<Plan>): void;
}

/** The game's presets and options, as it declares them. */
export function Rules({ game, info, plan, change }: RulesProps) {
  const values = valuesOf(plan, info);
  const set = (options: Options): void => change({ options: { ...plan.options, ...options } });
  const { presets = [], Setup } = game;
  const preset = presets.find(({ options }) =>
    Object.entries(options).every(([name, value]) => values[name] === value),
  );
  const fields = info.options.flatMap((option) => {
    const worded = game.options?.[option.name];
    if (!worded || worded.when?.(values, plan.seats.length) === false) return [];
    return (
      <Field
        key={option.name}
        option={option}
        worded={worded}
        value={values[option.name] ?? ""}
        change={(value) => set({ [option.name]: value })}
      />
    );
  });
  if (!Setup && presets.length === 0 && fields.length === 0) return null;

  return (
    <section class="panel stack">
      {Setup && <Setup options={values} seats={arrangementOf(plan, { game, info }).seats} change={set} />}
      {presets.length > 0 && (
        <Choice
          label={words.setup.rules}
          value={preset}
          choices={presets.map((value) => ({ value, label: value.label }))}
          help={preset?.help}
          change={({ options }) => set(options)}
        />
      )}
      {presets.length > 0 && fields.length > 0 ? (
        <details class="more">
          <summary>
            <Glyph name="next" />
            {words.setup.more}
          </summary>
          <div class="stack">{fields}</div>
        </details>
      ) : (
        fields
      )}
    </section>
  );
}

interface FieldProps {
  option: GameOption;
  worded: OptionWords;
  value: Value;
  change(value: Value): void;
}

function Field(props: FieldProps) {
  const { option, worded, value, change } = props;
  const { label, help, values } = worded;
  if (option.kind === "switch")
    return <Toggle label={label} help={help} on={value === true} change={change} />;
  if (option.kind === "number") return <Stepper {...props} />;
  const choices = (option.choices as Value[]).map((value) => ({
    value,
    label: values?.[String(value)] ?? words.label(String(value)),
  }));
  return <Choice label={label} help={help} value={value} choices={choices} change={change} />;
}

function Stepper({ option, worded: { label, help }, value, change }: FieldProps) {
  const id = useId();
  const { min = 0, max = 0 } = option.range ?? {};
  const step = max - min > 100 ? 10 : 1;
  const set = (n: number): number => {
    const bounded = Math.min(Math.max(Math.round(n) || 0, min), max);
    change(bounded);
    return bounded;
  };
  const button = (glyph: "minus" | "plus", name: string, by: number, end: number) => (
    <button
      type="button"
      class="button"
      aria-label={name}
      aria-disabled={value === end}
      onClick={() => set(Number(value) + by)}
    >
      <Glyph name={glyph} />
    </button>
  );
  return (
    <div class="stepper">
      <label for={id}>
        {label}
        {help && <span class="help">{help}</span>}
      </label>
      {button("minus", words.setup.less(label), -step, min)}
      <input
        id={id}
        class="input"
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={Number(value)}
        onChange={({ currentTarget: input }) => {
          input.valueAsNumber = set(input.valueAsNumber);
        }}
      />
      {button("plus", words.setup.greater(label), step, max)}
    </div>
  );
}
