import { useErrorBoundary } from "preact/hooks";
import { useFetched } from "../../board/pages/loaded";
import type { Table } from "../../link/types";
import { loadGame } from "../catalog";
import { seatsAt } from "../table/holders";
import { Artwork } from "./artwork";
import "./small-board.css";

/** A table's own board, which takes no taps and shows no hand. Until it can be drawn, the game's picture. */
export function SmallBoard({ table }: { table: Table }) {
  return (
    <div class="small-board" aria-hidden="true" inert>
      <Drawn key={`${table.game} ${table.round}`} table={table} />
    </div>
  );
}

function Drawn({ table }: { table: Table }) {
  const { value: game } = useFetched(() => loadGame(table.game), table.game);
  const [broken] = useErrorBoundary((fault) => console.error(fault));
  if (!game || broken) return <Artwork game={table.game} />;
  return (
    <div>
      <game.Board
        key={table.ply}
        view={table.view}
        options={table.options}
        seats={seatsAt(table)}
        viewer={table.viewer}
        turn={table.turn}
        scores={table.scores}
        practice={table.practice}
        covered={Boolean(table.hiddenHands)}
        mode="review"
        result={null}
        legal={[]}
        pending={[]}
        play={() => {}}
        beat={null}
        marks={[]}
        values={{}}
        clock={null}
      />
    </div>
  );
}
