// The question before a tap that ends a round, or costs something in it.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AnyGame } from "../../board/contract";
import { Avatar, speak } from "../../board/kit";
import { Glyph, type GlyphName } from "../../board/kit/glyph";
import { Dialog } from "../../board/pages/dialog";
import { toast } from "../../board/pages/toast";
import { sentences, t } from "../../language";
import type { Table } from "../../link/types";
import { Artwork } from "../parts/artwork";
import { seatColour } from "../parts/plates";
import { tellingAt } from "./holders";
import { hasPlayToLose, isChoosingPrize } from "./progress";
import { hasCompany, seatsInPlay } from "./seating";
import "./give-up.css";

export interface AskProps {
  table: Table;
  game: AnyGame;
  close(): void;
}

interface QuestionProps extends AskProps {
  title: string;
  detail: string;
  /** What is at stake, as a picture. */
  children?: ComponentChildren;
  /** The answer that costs something. Without one, the player can only go on playing. */
  costly?: { label: string; glyph: GlyphName; run(): void };
}

/** Two answers in pictures, for those who cannot read: the game as on its tile, or the game greyed under a sign. */
function Question({ table, game, close, title, detail, children, costly }: QuestionProps) {
  const safe = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    safe.current?.focus();
    if (game.speaks?.(table.options)) speak(sentences(title, detail));
  }, []);
  const accept = (): void => {
    close();
    costly?.run();
  };
  return (
    <Dialog title={title} close={close}>
      {children && <div class="stake">{children}</div>}
      <p>{detail}</p>
      <div class="answers">
        <button ref={safe} type="button" class="button answer" data-safe onClick={close}>
          <span class="answer-picture">
            <Artwork game={table.game} />
            <Glyph name="play" />
          </span>
          {table.status === "playing" ? t("table.keepPlaying") : t("table.stay")}
        </button>
        {costly && (
          <button type="button" class="button answer" onClick={accept}>
            <span class="answer-picture">
              <Artwork game={table.game} />
              <Glyph name={costly.glyph} />
            </span>
            {costly.label}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** A question whose costly answer ends the round. If that is a loss, it says so, and shows any stake. */
function GiveUp({ loses, ...props }: QuestionProps & { loses: boolean }) {
  const { table, game } = props;
  if (isChoosingPrize(table, game))
    return (
      <Question {...props} title={t("table.wonTitle")} detail={t("table.wonDetail")} costly={undefined} />
    );
  if (!loses) return <Question {...props} />;
  const staked = table.forKeeps && table.you.some((seat) => !table.seats[seat]?.spared);
  const stake = staked && table.you.length === 1 ? game.stake?.(tellingAt(table)) : undefined;
  const unnamedStake = staked && stake === undefined && t("table.loseStake");
  const detail = sentences(t("table.countsAsLoss"), stake?.words, unnamedStake, props.detail);
  // If giving up fails, the complaint takes this toast's place.
  const run = (): void => {
    props.costly?.run();
    if (stake?.after) toast(stake.after);
  };
  return (
    <Question {...props} detail={detail} costly={props.costly && { ...props.costly, run }}>
      {stake?.picture ?? props.children}
    </Question>
  );
}

type Confirming = AskProps & { confirm(): void };

/** Asks before a round with play in it makes way for another. `more` says what else that will do. */
export function AskRestart({ confirm, more, ...props }: Confirming & { more?: string }) {
  const loses = Boolean(props.table.forKeeps) && seatsInPlay(props.table).length > 0;
  return (
    <GiveUp
      {...props}
      loses={loses}
      title={t("table.restartTitle")}
      detail={sentences(!loses && t("table.thrownAway"), more)}
      costly={{ label: t("table.restart"), glyph: "bin", run: confirm }}
    />
  );
}

export function AskLeave({ confirm, ...props }: Confirming) {
  const { table, game } = props;
  return (
    <GiveUp
      {...props}
      loses={hasPlayToLose(table, game) && seatsInPlay(table).length > 0}
      title={t("table.leaveTitle")}
      detail={hasCompany(table) ? t("table.leaveSeat") : t("table.leaveLast")}
      costly={{ label: t("table.leave"), glyph: "door", run: confirm }}
    />
  );
}

export function AskHint({ confirm, ...props }: Confirming) {
  const { table, game } = props;
  return (
    <Question
      {...props}
      title={t("table.hintTitle")}
      detail={game.hintCost?.(table.options, table.seats.length) ?? ""}
      costly={{ label: t("table.hint"), glyph: "hint", run: confirm }}
    />
  );
}

/** Asks before a resignation, and first whose it is if several play at this screen. */
export function AskResign({ confirm, ...props }: AskProps & { confirm(seat: number): void }) {
  const { table } = props;
  const seats = seatsInPlay(table);
  const [seat, choose] = useState(seats.length === 1 ? seats[0] : undefined);
  const face = table.seats[seat ?? -1];
  if (seat === undefined || !face) {
    return (
      <Dialog title={t("table.whoResigns")} close={props.close}>
        <div class="answers">
          {seats.map((each) => (
            <button
              key={each}
              type="button"
              class="button answer"
              style={seatColour(each)}
              onClick={() => choose(each)}
            >
              <Avatar seat={table.seats[each] ?? { avatar: "" }} />
              <bdi>{table.seats[each]?.name}</bdi>
            </button>
          ))}
        </div>
      </Dialog>
    );
  }
  const shared = table.you.length > 1;
  return (
    <GiveUp
      {...props}
      loses
      title={shared ? t("table.resignTitleOf", { name: face.name }) : t("table.resignTitle")}
      detail=""
      costly={{ label: t("table.resign"), glyph: "flag", run: () => confirm(seat) }}
    >
      {shared && (
        <span style={seatColour(seat)}>
          <Avatar seat={face} />
        </span>
      )}
    </GiveUp>
  );
}
