// The `simple` Goose: two teams, one die, first to 63, and two moves a turn as in Marelle.
// It goes straight through boardgame.io's reducer, which is faster than its client or its bots.
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

/** @typedef {{ positions: number[], die: number }} State */
/** @typedef {{ G: State, playerID: string, random: { D6(): number }, events: { endTurn(): void } }} Context */

const goose = {
  disableUndo: true,
  setup: () => ({ positions: [0, 0], die: 0 }),
  moves: {
    /** @param {Context} context */
    roll: ({ G, random }) => {
      G.die = random.D6();
    },
    /** @param {Context} context */
    go: ({ G, playerID, events }) => {
      G.positions[Number(playerID)] += G.die;
      events.endTurn();
    },
  },
  /** @param {{ G: State }} context */
  endIf: ({ G }) => {
    const winner = G.positions.findIndex((square) => square >= 63);
    return winner < 0 ? undefined : { winner };
  },
};

const reducer = CreateGameReducer({ game: goose });
const wins = [0, 0];
for (let seed = 1; seed <= Number(process.argv[2]); seed++) {
  let state = InitializeGame({ game: { ...goose, seed }, numPlayers: 2 });
  while (!state.ctx.gameover) {
    for (const type of ["roll", "go"]) {
      state = reducer(state, { type: "MAKE_MOVE", payload: { type, args: [], playerID: state.ctx.currentPlayer } });
    }
  }
  wins[state.ctx.gameover.winner]++;
}
console.log(JSON.stringify({ wins }));
