// Sizes and days as the page's language writes them.
import { locale, number, t } from "../../language";

const dayMs = 86_400_000;

/** Such as "1.2 MB". */
export function size(bytes: number): string {
  const per = (unit: number) => ({ size: number(Math.max(bytes / unit, 0.1), { maximumFractionDigits: 1 }) });
  if (bytes >= 1e9) return t("owner.gigabytes", per(1e9));
  return bytes >= 1e6 ? t("owner.megabytes", per(1e6)) : t("owner.kilobytes", per(1e3));
}

/** Such as "today" or "12 days ago", for the start of a day in UTC. */
export function daysAgo(day: string): string {
  const days = Math.max(Math.floor((Date.now() - Date.parse(day)) / dayMs), 0);
  return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-days, "day");
}

/** The date of a moment, where the reader is. */
export function dateOf(when: string): string {
  return new Date(when).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** The name of a day in UTC, without its year. */
export function dayName(day: string): string {
  return new Date(day).toLocaleDateString(locale, { month: "short", day: "numeric", timeZone: "UTC" });
}
