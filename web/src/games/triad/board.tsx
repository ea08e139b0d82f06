import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { announce, sound, useBeat } from "../../board/kit";
import { type Person, sentences, t } from "../../language";
import { bestValue, markWhere, recommended } from "./advice";
import { Grid } from "./grid";
import { Hand } from "./hand";
import { layDown, nudge, perform } from "./motion";
import { heldAs, placeMove, readMove, withPlaced } from "./moves";
import { Note, Onward, Warning } from "./onward";
import { Offer, Takings } from "./spoils";
import { Strip } from "./strip";
import { callout, notes, took } from "./telling";
import type { Event, Held, View } from "./types";

import "./board.css";
import "./marks.css";

type Props = BoardProps<View, Event>;

export function Board(props: Props) {
  const { seats, legal, beat, marks, values, covered, mode, options, practice, result } = props;
  const scene = useRef<HTMLDivElement>(null);
  const find = (selector: string) => scene.current?.querySelector<HTMLElement>(selector);
  const { view, laid } = withPending(props);
  const mover = view.turn;

  // A card can be chosen while the other seat thinks, so that no tap is lost.
  const only = seats.filter((seat) => seat.mine).length === 1 ? seats.findIndex((seat) => seat.mine) : -1;
  const open = view.phase === "playing" && legal.length > 0 && !laid;
  const player = mode === "play" && only >= 0 && view.phase === "playing" ? only : open ? mover : -1;
  const hand = view.hands[player]?.cards ?? [];
  const forced = hand.find((held) => held.forced);
  const allowed = (held: Held) => hand.includes(held) && (!forced || held === forced);

  const [choice, choose] = useState("");
  const keyOf = (held: Held) => [view.replays, player, held.slot, held.card?.code].join();
  const offer = recommended(props);
  const chosen =
    forced ??
    hand.find((held) => keyOf(held) === choice) ??
    (hand.length === 1 ? hand[0] : heldAs(hand, offer));
  useEffect(() => choose(""), [offer, marks.length]);

  const dropped = useRef(false);
  useLayoutEffect(() => {
    if (laid && scene.current && !dropped.current) layDown(scene.current, mover, laid.slot, laid.cell);
    dropped.current = false;
  }, [laid?.cell]);
  useBeat(beat, (_, beat) => scene.current && perform(scene.current, beat));

  // After a move by keyboard, the next begins where it can go on: in the hand.
  const backToHand = useRef(false);
  const focusHand = () =>
    (find('.triad-held[aria-pressed="true"]') ?? find('.triad-held[aria-disabled="false"]'))?.focus();
  useLayoutEffect(() => {
    if (!open || !backToHand.current || covered) return;
    backToHand.current = false;
    if (document.activeElement?.closest(".triad-grid")) focusHand();
  }, [open, mover, hand.length, covered]);

  const place = (held: Held | undefined, cell: number, byKeyboard: boolean): void => {
    if (view.cells[cell]?.card || player < 0) return;
    if (held?.card) {
      backToHand.current = byKeyboard;
      props.play(placeMove(held.card, cell));
    } else if (scene.current) {
      nudge(scene.current);
      announce(t("triad.board.cardFirst"));
      if (byKeyboard) focusHand();
    }
  };
  const actions = {
    allowed,
    choose(held: Held, byKeyboard: boolean): void {
      choose(keyOf(held));
      sound("tap");
      if (byKeyboard) find('.triad-cell[aria-disabled="false"]')?.focus();
    },
    drop(held: Held, cell: number): void {
      dropped.current = open && !view.cells[cell]?.card;
      if (dropped.current) sound("place");
      place(held, cell, false);
    },
  };

  const near = Math.max(only, 0);
  const event = beat?.event;
  const offering = view.phase === "picking" && mode === "play" && event?.type !== "full";
  const who = (seat: number): Person => ({ name: seats[seat]?.name ?? "", you: seat === only });
  const stakedBy = (seat: number) => seats[seat]?.stakedBy;
  const note = mode === "play" && view.phase === "playing" && !result && notes({ view, who, practice });
  const rival = String(options.rival ?? "none");
  const onward = mode === "play" && only >= 0 && result && !practice && (view.trade || rival !== "none");
  const onLadder = onward && view.trade && rival !== "none";

  const offerTitle = (count: number): string => {
    if (!seats[mover]?.mine) return t("triad.spoils.choosing", { name: who(mover).name });
    if (seats[1 - mover]?.spared)
      return sentences(t("triad.verdict.spared"), t("triad.prompt.take", { count }));
    const name = seats[mover]?.stakedBy;
    if (name && !practice)
      return sentences(t("triad.spoils.forOther", { name }), t("triad.prompt.take", { count }));
    return practice ? t("triad.spoils.practice", { count }) : t("triad.spoils.choose", { count });
  };

  const drawHand = (seat: number) => (
    <Hand
      seat={seat}
      name={seats[seat]?.name ?? ""}
      near={seat === near}
      active={props.turn === seat}
      slots={view.dealt}
      cards={(view.hands[seat]?.cards ?? []).map((held) =>
        covered && !held.public ? { ...held, card: undefined } : held,
      )}
      chosen={seat === player ? chosen : undefined}
      partlyOpen={options.reveal === "three"}
      markOf={(held) =>
        markWhere(props, (m) => m.code === held.card?.code && (m.cell < 0 || seat === mover))?.kind
      }
      worthOf={(held) => (seat === mover ? bestValue(props, held.card?.code) : undefined)}
      actions={seat === player || (seats[seat]?.mine && mode !== "review") ? actions : undefined}
    />
  );

  return (
    <div ref={scene} class="triad" data-stage={view.phase} data-mode={mode} style={{ "--dealt": view.dealt }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons inside */}
      <div class="triad-table" inert={offering} onKeyDown={(key) => key.key === "Escape" && focusHand()}>
        {drawHand(near)}
        <Grid
          cells={view.cells}
          seats={seats}
          beat={beat}
          ghost={chosen?.card && !covered ? { card: chosen.card, owner: player } : undefined}
          open={open}
          unsent={props.unsent ? laid?.cell : undefined}
          line={props.line?.map((move) => readMove(move).cell) ?? []}
          markOf={(cell) => markWhere(props, (m) => m.cell === cell)?.kind}
          hintedAt={(cell) => {
            const mark = markWhere(props, (m) => m.cell === cell && m.code !== "");
            const card = mark && heldAs(view.hands[mover]?.cards ?? [], mark.code)?.card;
            return card && !covered ? { card, owner: mover } : undefined;
          }}
          worthOf={(cell) => chosen?.card && values[placeMove(chosen.card, cell)]}
          place={(cell, byKeyboard) => place(chosen, cell, byKeyboard)}
        />
        {drawHand(1 - near)}
        <Strip
          view={view}
          seats={seats}
          near={near}
          reveal={String(options.reveal ?? "all")}
          practice={practice}
          note={note && <Note words={note} />}
        >
          {onward && <Onward beaten={onLadder && result.outcome === "win" ? rival : undefined} />}
        </Strip>
      </div>
      {onLadder && result.outcome === "loss" && <Warning rival={rival} />}
      {callout(event) && (
        <p key={beat?.id} class="triad-callout" data-word={callout(event)} aria-hidden="true" />
      )}
      {offering && view.trade && (
        <Offer
          title={offerTitle(view.trade.picks)}
          unkept={practice || Boolean(stakedBy(mover))}
          cards={view.trade.staked[1 - mover] ?? []}
          taken={view.trade.taken[mover] ?? []}
          loser={1 - mover}
          legal={legal}
          play={props.play}
        />
      )}
      {event?.type === "take" && !offering && !seats[1 - event.seat]?.spared && (
        <Takings
          key={beat?.id}
          title={took(event.seat, view.trade?.taken[event.seat] ?? [], { who, practice, stakedBy })}
          prize={!!seats[event.seat]?.mine && !practice && !stakedBy(event.seat)}
          cards={view.trade?.taken[event.seat] ?? []}
          winner={event.seat}
        />
      )}
    </div>
  );
}

/** Lays a card that was tapped on its cell at once. The server says what it flips. */
function withPending({ view, pending }: Props): { view: View; laid?: { slot: number; cell: number } } {
  const { code, cell } = readMove(pending[0] ?? "");
  const held = heldAs(view.hands[view.turn]?.cards ?? [], code);
  if (!held || cell < 0 || view.cells[cell]?.card) return { view };
  return { view: withPlaced(view, view.turn, held, cell), laid: { slot: held.slot, cell } };
}
