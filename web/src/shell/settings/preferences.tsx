import type { Signal } from "@preact/signals";
import { Choice, sound, Toggle } from "../../board/kit";
import { muted, speed, theme } from "../../board/kit/preferences";
import { t } from "../../language";
import { LanguageChoice } from "./language";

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
  const hear = (on: boolean): void => {
    muted.value = !on;
    sound("good");
  };
  return (
    <>
      <LanguageChoice />
      <Setting
        label={t("settings.speed")}
        of={speed}
        labels={{ slow: t("settings.slow"), normal: t("settings.normal"), fast: t("settings.fast") }}
      />
      <Setting
        label={t("settings.theme")}
        of={theme}
        labels={{ auto: t("settings.auto"), light: t("settings.light"), dark: t("settings.dark") }}
      />
      <Toggle label={t("settings.sound")} on={!muted.value} change={hear} />
    </>
  );
}
