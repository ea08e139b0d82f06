import { defineGame } from "../../shell/board";

export default defineGame<unknown, { type: string }>({
  Board: ({ legal, play }) => (
    <div>
      {legal.map((move) => (
        <button key={move} type="button" class="button" onClick={() => play(move)}>
          {move}
        </button>
      ))}
    </div>
  ),
  HowToPlay: () => null,
  describe: (event) => event.type,
  describeMove: (move) => move,
  duration: () => 300,
});
