import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { dip, sound, speak, useBeat, usePress } from "../../board/kit";
import { t } from "../../language";
import { TableOptions } from "./card";
import { Flights, useDepartures } from "./flights";
import { useGestures } from "./gestures";
import { Hand } from "./hand";
import { formatAsk, parseAsk } from "./notation";
import { Host, Rival, Rivals } from "./player";
import { Bank, Stock, Water } from "./pond";
import { speakEvent } from "./speech";
import { Bubble, question, type Remark, remarks } from "./talk";
import type { Event, Hand as HandView, View } from "./types";
import { one } from "./words";
import "./board.css";

const sounds: Partial<Record<Event["type"], Parameters<typeof sound>[0]>> = {
  deal: "flip",
  give: "flip",
  draw: "splash",
  alone: "splash",
  refill: "splash",
  catch: "good",
  book: [523, 659, 784].map((hz, i) => ({ hz, ms: 220, at: 300 + i * 80, wave: "triangle" })),
};

// The same nodes each time, which Preact then passes over.
const [bank, water] = [<Bank key="bank" />, <Water key="water" />];

/** Half of an ask. Either half may be picked first. */
interface Picked {
  rank?: string;
  seat?: number;
}

export function Board(props: BoardProps<View, Event>) {
  const { view, options, seats, legal, pending, beat, covered } = props;
  const root = useRef<HTMLDivElement>(null);
  // On a shared screen the seats move round only once the last player's move has been seen.
  const seated = useRef(0);
  if (!beat?.before) seated.current = props.viewer ?? 0;
  const host = seated.current;
  const rivals = seats.slice(1).map((_, i) => (host + 1 + i) % seats.length);
  const marks = covered ? [] : props.marks.map(({ at, kind }) => ({ ...parseAsk(at), kind }));
  const flights = useDepartures(root, beat, view, covered);
  useGestures(root);

  const asks = covered || pending.length > 0 ? [] : legal.map(parseAsk);
  const [half, setHalf] = useState<Picked>({});
  const picked = asks.some(({ rank, seat }) => rank === half.rank || seat === half.seat) ? half : {};
  useLayoutEffect(() => setHalf({}), [host, asks.length > 0]);

  const aloud = options.spoken && props.mode === "play";
  const focus = (selector: string): void => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const focusHand = (): void => focus('.gf-pile[tabindex="0"]');
  // While the hand was empty, the keyboard had nowhere to wait but on the far bank.
  const ready = asks.length > 0 && !beat;
  useLayoutEffect(() => {
    if (ready && !picked.rank && root.current?.querySelector(".gf-rival:focus-visible")) focusHand();
  }, [ready]);
  const pick = (more: Picked, byKeyboard: boolean): void => {
    const { rank, seat } = { ...picked, ...more };
    const whole = rank !== undefined && seat !== undefined;
    sound("tap");
    setHalf(whole ? {} : more);
    if (whole) props.play(formatAsk(rank, seat));
    if (!byKeyboard) return;
    if (seat === undefined) focus('.gf-rival[aria-disabled="false"]');
    else focusHand();
  };

  const press = usePress(pick, dip);
  const tap = (more: Picked, click: MouseEvent): void => {
    const { rank, seat } = { ...picked, ...more };
    // Naming the first half also wakes Safari's voice, which starts only inside a tap.
    if (aloud && (rank === undefined || seat === undefined))
      speak(rank ? one(rank, options) : (seats[seat ?? -1]?.name ?? ""), { now: true });
    press(more, click);
  };

  useBeat(beat, (event) => {
    const noise = sounds[event.type];
    if (noise) sound(noise);
    if (aloud) speakEvent(event, seats, options);
  });

  const current = ((): Remark | undefined => {
    const sent = pending[0] && parseAsk(pending[0]);
    if (sent) return question(host, sent.seat, sent.rank, options);
    if (picked.rank) return { seat: host, rank: picked.rank, text: t("gofish.say.whom") };
    return picked.seat === undefined
      ? undefined
      : { seat: host, to: picked.seat, text: t("gofish.say.which") };
  })();
  const quiet = !beat && !props.line?.length && (props.result || props.mode === "review" || marks.length > 0);
  const told = quiet ? [] : remarks(beat?.event, view.last, view.stock, options);
  // A review leaves the pond too low for an ask and its answer at once.
  const said = current ? [current] : props.mode === "review" ? told.slice(-1) : told;

  // Midway through a move, the view can still hold the cards of whoever had the phone before.
  const handOf = (index: number): HandView => {
    const { count = 0, cards = [], books = [] } = view.hands[index] ?? {};
    const open = !covered && (props.mode === "review" || index === props.viewer);
    return { count, books, cards: open && cards.length === count ? cards : [] };
  };
  const player = (index: number) => ({
    index,
    seat: seats[index] ?? { name: "", avatar: "", mine: false },
    hand: handOf(index),
    turn: props.turn === index,
    won: props.result?.winners.includes(index) ?? false,
  });
  const own = player(host);
  const asking = host === props.turn;

  return (
    <TableOptions.Provider value={options}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the buttons inside */}
      <div
        ref={root}
        class="gf-board"
        style={{ "--rivals": rivals.length }}
        data-mode={props.mode}
        data-unsent={props.unsent || undefined}
        data-wants={asks.length === 0 ? undefined : picked.rank ? "seat" : "card"}
        onKeyDown={(event) => {
          if (event.key !== "Escape" || picked !== half) return;
          setHalf({});
          focusHand();
        }}
      >
        <div class="gf-jetty">
          <Host {...own} />
          <Hand
            key={host}
            seat={host}
            name={own.seat.name}
            count={own.hand.count}
            cards={own.hand.cards}
            trophies={props.result && own.hand.count === 0 ? own.hand.books : []}
            picked={picked.rank ?? null}
            active={asks.length > 0}
            markOf={(rank) =>
              marks.find((m) => m.rank === rank && (m.kind === "key" ? m.seat === host : asking))?.kind
            }
            pick={(rank, click) => tap({ rank }, click)}
          />
        </div>
        <Rivals count={rivals.length}>
          {bank}
          {rivals.map((seat) => (
            <Rival
              key={seat}
              {...player(seat)}
              active={asks.some((ask) => ask.seat === seat)}
              wanted={picked.rank ?? null}
              picked={picked.seat === seat}
              asked={beat?.event.type === "ask" && beat.event.other === seat}
              marks={marks.filter((mark) => mark.seat === seat && mark.rank)}
              pick={(click) => tap({ seat }, click)}
            />
          ))}
        </Rivals>
        <div class="gf-pond">
          {water}
          <Stock count={view.stock} deck={view.deck} />
          <div class="gf-talk" data-recalled={!beat && !current}>
            {said.map((remark) => (
              <Bubble
                key={`${remark.seat} ${remark.text} ${remark.to}`}
                remark={remark}
                seats={seats}
                across={
                  remark.seat === host ? undefined : (rivals.indexOf(remark.seat) + 0.5) / rivals.length
                }
              />
            ))}
          </div>
        </div>
        {beat && <Flights key={beat.id} beat={beat} flights={flights} />}
      </div>
    </TableOptions.Provider>
  );
}
