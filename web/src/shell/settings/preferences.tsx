import type { Signal } from "@preact/signals";
import { Choice, sound, Toggle } from "../../board/kit";
import { muted, speed, theme } from "../../board/kit/preferences";
import { words } from "../words";

function Setting<T extends string>({
  label,
  of,
  labels,
}: {
  label: string;
  of: Signal<T>;
  labels: Partial<Record<T, string>>;
}) {
  const choices = (Object.entries(labels) as [T, string][]).map(([value, label]) => ({ value, label }));
  const change = (value: T): void => {
    of.value = value;
  };
  return <Choice label={label} value={of.value} choices={choices} change={change} />;
}

/** The choices that this device keeps. */
export default function Preferences() {
  const { settings } = words;
  const hear = (on: boolean): void => {
    muted.value = !on;
    sound("good");
  };
  return (
    <>
      <Setting label={settings.speed} of={speed} labels={settings.speeds} />
      <Setting label={settings.theme} of={theme} labels={settings.themes} />
      <Toggle label={settings.sound} on={!muted.value} change={hear} />
    </>
  );
}
