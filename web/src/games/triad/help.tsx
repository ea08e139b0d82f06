import type { Options } from "../../board/contract";
import { Steps } from "../../board/kit";
import { Face } from "./card";
import { rules, trades, words } from "./words";
import "./help.css";

/** The basic game with a picture, and then only the rules that are in force. */
export function HowToPlay({ options }: { options: Options }) {
  const trade = String(options.trade);
  const extras = Object.entries(rules).flatMap(([name, rule]) => (options[name] ? [rule] : []));
  if (options.same || options.plus) extras.push(words.combo);
  if (trade !== "none" && trades[trade]) {
    extras.push({ label: words.trade(trade), help: `${trades[trade].help} ${words.neverShort}` });
  }
  return (
    <>
      <Steps steps={words.howToPlay} />
      <figure class="triad-example">
        <Face card={{ code: "", ranks: [2, 6, 1, 4], id: 34 }} owner={0} />
        <Face card={{ code: "", ranks: [5, 2, 7, 3], id: 45 }} owner={1} />
        <figcaption>{words.example}</figcaption>
      </figure>
      {extras.map(({ label, help }) => (
        <p key={label}>
          <b>{label}.</b> {help}
        </p>
      ))}
    </>
  );
}
