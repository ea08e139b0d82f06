// The set-up form: a few named sets of rules, and the switches behind them.
import type { Options, OptionWords, SetupProps } from "../../board/contract";
import { sentences, t } from "../../language";
import { revealLabel, ruleHelp, ruleLabel, ruleNames, tradeHelp, tradeLabel } from "./words";

const plain: Options = {
  ...Object.fromEntries(ruleNames.map((name) => [name, false])),
  reveal: "all",
  rival: "none",
  friendly: false,
};

export const presets = [
  { label: t("triad.preset.basic"), help: t("triad.preset.basicHelp"), options: plain },
  {
    label: t("triad.preset.classic"),
    help: t("triad.preset.classicHelp"),
    options: { ...plain, same: true, plus: true },
  },
  {
    label: t("triad.preset.elements"),
    help: t("triad.preset.elementsHelp"),
    options: { ...plain, elemental: true, same: true, "same-wall": true },
  },
  {
    label: t("triad.preset.duel"),
    help: t("triad.preset.duelHelp"),
    options: { ...plain, reveal: "none", same: true, plus: true, "sudden-death": true },
  },
  {
    label: t("triad.preset.wild"),
    help: t("triad.preset.wildHelp"),
    options: { ...plain, reverse: true, chaos: true, swap: true },
  },
];

const labelled = (names: readonly string[], label: (name: string) => string): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, label(name)]));

const trades = ["auto", "none", "one", "diff", "direct", "all"];

export const options: Record<string, OptionWords> = {
  hand: { label: t("triad.option.hand") },
  reveal: { label: t("triad.option.reveal"), values: labelled(["all", "three", "none"], revealLabel) },
  trade: {
    label: t("triad.option.trade"),
    help: sentences(
      ...trades.map((trade) => t("triad.term", { name: tradeLabel(trade), meaning: tradeHelp(trade) })),
    ),
    values: labelled(trades, tradeLabel),
    when: (chosen) => !chosen.even,
  },
  even: { label: t("triad.option.even"), help: t("triad.option.evenHelp") },
  ...Object.fromEntries(ruleNames.map((rule) => [rule, { label: ruleLabel(rule), help: ruleHelp(rule) }])),
};

/** Says what is at stake, which the named sets of rules do not. */
export function Setup({ options, seats, change }: SetupProps) {
  if (options.rival !== "none") {
    return (
      <p class="row">
        {t("triad.setup.rival")}
        <button type="button" class="button" onClick={() => change({ rival: "none", friendly: false })}>
          {t("triad.setup.leaveRival")}
        </button>
      </p>
    );
  }
  const usual = seats.some((seat) => seat.startsWith("bot:")) ? "one" : "none";
  const trade = options.even || options.friendly ? "none" : String(options.trade).replace("auto", usual);
  return trade === "none" ? null : <p>{sentences(t("triad.setup.forKeeps"), tradeHelp(trade))}</p>;
}
