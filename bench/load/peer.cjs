// Serves tic-tac-toe from boardgame.io with its defaults, for the benchmark.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

const tictactoe = {
  name: "tictactoe",
  setup: () => ({ marks: Array(9).fill(null) }),
  turn: { maxMoves: 1 },
  moves: {
    mark({ G: { marks }, playerID }, cell) {
      if (marks[cell] !== null) return INVALID_MOVE;
      marks[cell] = playerID;
    },
  },
  endIf({ G: { marks }, ctx: { currentPlayer } }) {
    if (lines.some((line) => line.every((cell) => marks[cell] === currentPlayer))) return { winner: currentPlayer };
    if (!marks.includes(null)) return { draw: true };
  },
};

// The port goes straight to Node's listen, which also takes a host this way.
Server({ games: [tictactoe], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => {
    appServer.keepAliveTimeout = 0; // or Node may hang up on a request that seats a player
    console.log(`http://127.0.0.1:${appServer.address().port}`);
  });
