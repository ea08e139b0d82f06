// The ways to a puzzle: by its id, as the next for this player, or as today's.
import type { AnyGame } from "../../board/contract";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Loading } from "../../board/pages/page";
import { go, route } from "../../board/pages/route";
import { prepare } from "../../language";
import { call } from "../../link/call";
import { loadGame } from "../catalog";
import { arrive } from "../player";
import { puzzlePath, today, wishOf } from "./address";
import type { Task } from "./attempt";
import { Puzzle } from "./puzzle";

async function load(ask: () => Promise<Task>): Promise<[AnyGame, Task]> {
  await arrive();
  const task = await ask();
  const [game] = await Promise.all([loadGame(task.game), prepare(task.message, task.idea.name)]);
  return [game, task];
}

type PuzzleProps = { id: string } | { game: string; daily: boolean };

export default function PuzzlePage(props: PuzzleProps) {
  if ("game" in props && !props.daily) return <Next game={props.game} />;
  return <Shown {...props} />;
}

function Shown(props: PuzzleProps) {
  const ask = (): Promise<Task> =>
    "id" in props
      ? call("GET /puzzles/{id}", { id: props.id })
      : call("GET /games/{game}/puzzles/daily", { game: props.game, date: today() });
  return (
    <Loaded from={useFetched(() => load(ask), "")}>
      {([game, task]) => <Puzzle game={game} task={task} daily={"game" in props} />}
    </Loaded>
  );
}

/** Gives way to the puzzle's own address, so that reloading and sharing keep the puzzle. */
function Next({ game }: { game: string }) {
  const { query, parts } = route.value;
  const forward = async (): Promise<null> => {
    await arrive();
    const wish = wishOf(query);
    const { id } = await call("POST /games/{game}/puzzles/next", { game }, wish);
    if (route.peek().parts.join() === parts.join()) go(puzzlePath(id, wish), { replace: true });
    return null;
  };
  return <Loaded from={useFetched(forward, String(query))}>{() => <Loading />}</Loaded>;
}
