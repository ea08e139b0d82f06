// Sizes and days as the page's language writes them.
import { locale, number } from "../../language";

const dayMs = 86_400_000;

/** Such as "1.2 MB". */
export function size(bytes: number): string {
  const [unit, each] =
    bytes >= 1e9 ? ["gigabyte", 1e9] : bytes >= 1e6 ? ["megabyte", 1e6] : ["kilobyte", 1e3];
  return number(Math.max(bytes / each, 0.1), { style: "unit", unit, maximumFractionDigits: 1 });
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
