import { useId, useState } from "preact/hooks";
import type { Options, OptionWords, Preset } from "../../board/contract";
import { Choice, Toggle } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { t } from "../../language";
import type { GameOption } from "../../link/types";
import { arrangementOf, type PlanProps, withDefaults } from "./plan";
import { presetOf, withOptions, withPreset } from "./presets";

type Value = Options[string];

/** The game's presets and options, as it declares them. */
export function Rules(props: PlanProps) {
  const { game, info, plan, change } = props;
  const values = withDefaults(plan.options, info);
  const set = (options: Options): void => change(withOptions(plan, options, props));
  const { presets = [], Setup } = game;
  const preset = presetOf(plan, props);
  const [unfolded, unfold] = useState(Boolean(preset?.custom));
  const pick = (picked: Preset): void => {
    change(withPreset(plan, picked, props));
    if (picked.custom) unfold(true);
  };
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
      {Setup && <Setup options={values} seats={arrangementOf(plan, props).seats} change={set} />}
      {presets.length > 0 && (
        <Choice
          label={t("setup.kind")}
          value={preset}
          choices={presets.map((value) => ({ value, label: value.label }))}
          help={typeof preset?.help === "function" ? preset.help(values) : preset?.help}
          change={pick}
        />
      )}
      {presets.length > 0 && fields.length > 0 ? (
        <details class="more" open={unfolded} onToggle={({ currentTarget }) => unfold(currentTarget.open)}>
          <summary>
            <Glyph name="next" />
            {t("setup.moreOptions")}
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
    label: values?.[String(value)] ?? String(value),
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
      {button("minus", t("setup.less", { label }), -step, min)}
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
      {button("plus", t("setup.more", { label }), step, max)}
    </div>
  );
}
