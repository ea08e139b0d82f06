// The set-up form: a few named sets of rules, and the switches behind them.
import type { Options, OptionWords, SetupProps } from "../../board/contract";
import { reveals, rules, trades, words } from "./words";

const plain: Options = {
  ...Object.fromEntries(Object.keys(rules).map((name) => [name, false])),
  reveal: "all",
  rival: "none",
};

export const presets = [
  { ...words.presets.basic, options: plain },
  { ...words.presets.classic, options: { ...plain, same: true, plus: true } },
  { ...words.presets.elements, options: { ...plain, elemental: true, same: true, "same-wall": true } },
  {
    ...words.presets.duel,
    options: { ...plain, reveal: "none", same: true, plus: true, "sudden-death": true },
  },
  { ...words.presets.wild, options: { ...plain, reverse: true, chaos: true, swap: true } },
];

export const options: Record<string, OptionWords> = {
  hand: { label: words.options.hand },
  reveal: { label: words.options.reveal, values: reveals },
  trade: {
    label: words.options.trade,
    help: Object.values(trades)
      .filter((trade) => trade !== trades.none)
      .map(({ label, help }) => `${label}: ${help}`)
      .join(" "),
    values: Object.fromEntries(Object.entries(trades).map(([name, { label }]) => [name, label])),
    when: (chosen) => !chosen.even,
  },
  even: words.options.even,
  ...rules,
};

/** Says what is at stake, which the named sets of rules do not. */
export function Setup({ options, seats, change }: SetupProps) {
  if (options.rival !== "none") {
    return (
      <p class="row">
        {words.setup.rival}
        <button type="button" class="button" onClick={() => change({ rival: "none" })}>
          {words.setup.leaveRival}
        </button>
      </p>
    );
  }
  const usual = seats.some((seat) => seat.startsWith("bot:")) ? "one" : "none";
  const trade = options.even ? "none" : String(options.trade).replace("auto", usual);
  return trade === "none" ? null : (
    <p>
      {words.setup.forKeeps} {trades[trade]?.help}
    </p>
  );
}
