import type { Options } from "../../board/contract";
import { Steps } from "../../board/kit";
import { rich, sentences, t } from "../../language";
import { Face } from "./card";
import { ruleHelp, ruleLabel, ruleNames, tradeHelp } from "./words";
import "./help.css";

/** The basic game with a picture, and then only the rules that are in force. */
export function HowToPlay({ options }: { options: Options }) {
  const trade = String(options.trade);
  return (
    <>
      <Steps steps={[t("triad.howTo.place"), t("triad.howTo.flip"), t("triad.howTo.win")]} />
      <figure class="triad-example">
        <Face card={{ code: "", ranks: [2, 6, 1, 4], id: 34, level: 4 }} owner={0} />
        <Face card={{ code: "", ranks: [5, 2, 7, 3], id: 45, level: 5 }} owner={1} />
        <figcaption>{t("triad.howTo.example")}</figcaption>
      </figure>
      <Rules names={ruleNames.filter((rule) => options[rule])} />
      {trade !== "none" && (
        <Term
          name={t("triad.option.trade")}
          meaning={sentences(tradeHelp(trade), t("triad.howTo.neverShort"))}
        />
      )}
    </>
  );
}

/** Explains some rules, and the Combo that comes with Same and Plus. */
export function Rules({ names }: { names: readonly string[] }) {
  return (
    <>
      {names.map((rule) => (
        <Term key={rule} name={ruleLabel(rule)} meaning={ruleHelp(rule)} />
      ))}
      {(names.includes("same") || names.includes("plus")) && (
        <Term name={t("triad.idea.combo")} meaning={t("triad.meaning.combo")} />
      )}
    </>
  );
}

export function Term({ name, meaning }: { name: string; meaning: string }) {
  return <p>{rich("triad.term", { name: <b>{name}</b>, meaning })}</p>;
}
