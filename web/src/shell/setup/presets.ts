// Which of a game's presets a plan stands at.
import type { Options, Preset } from "../../board/contract";
import { type LoadedGame, type Plan, withDefaults } from "./plan";

/** Returns the preset that a plan's options are, or else the custom one if the game has one. */
export function presetOf(plan: Plan, { game: { presets = [] }, info }: LoadedGame): Preset | undefined {
  const values = withDefaults(plan.options, info);
  const custom = presets.find((preset) => preset.custom);
  const exact = presets.find(
    (preset) =>
      !preset.custom && Object.entries(preset.options).every(([name, value]) => values[name] === value),
  );
  return (plan.customised && custom) || exact || custom;
}

/** Returns a plan with a preset chosen. The custom one comes back as it was left. */
export function withPreset(plan: Plan, preset: Preset, loaded: LoadedGame): Plan {
  const left = presetOf(plan, loaded);
  const values = Object.entries(withDefaults(plan.options, loaded.info));
  const custom = left?.custom
    ? Object.fromEntries(values.filter(([name]) => name in left.options))
    : plan.custom;
  const options = { ...plan.options, ...preset.options, ...(preset.custom && custom) };
  return { ...plan, options, custom, customised: preset.custom };
}

/** Returns a plan with options set by hand. The custom preset stays chosen whatever they are. */
export function withOptions(plan: Plan, options: Options, loaded: LoadedGame): Plan {
  return { ...plan, options: { ...plan.options, ...options }, customised: presetOf(plan, loaded)?.custom };
}
