import { meanOf, simulate } from '@parlor/dice';
import { BUILT_IN_CARDS_URL, CardDeck, jumanjiSimulation } from '@parlor/jumanji';
import type { Game } from 'boardgame.io';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Checked, Race } from './race.js';

// boardgame.io has no entry that Node can import.
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof import('boardgame.io/dist/types/packages/internal.js');

const PLAYERS = 4;
const FINISH = 41;

type Positions = Record<string, number>;

/** The least that a board game can be: roll one die, move, and be first to the finish. */
const RACE_GAME: Game<Positions> = {
  setup: ({ ctx }) => Object.fromEntries(ctx.playOrder.map((player) => [player, 0])),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID, random }): void {
      G[playerID] = (G[playerID] ?? 0) + random.D6();
    },
  },
  endIf: ({ G }) => Object.values(G).some((position) => position >= FINISH),
};

export function againstBoardgameIo(): Race {
  const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL)).toJSON();
  const simulation = jumanjiSimulation({ cards, players: PLAYERS });
  return {
    title: 'Jumanji among four bots, set-up included',
    unit: 'turns',
    ours: {
      name: 'jumanjiSimulation',
      run(): Checked {
        const { runs, gamesByTurns } = simulate(simulation, { seed: 1, runs: 30_000 });
        return () => checkLength(runs, runs * meanOf(gamesByTurns), 28.5);
      },
    },
    theirs: { name: 'boardgame.io, a one-die race', run: playRaceGames },
    target: { rate: 50 },
    rounds: 5,
  };
}

function playRaceGames(): Checked {
  const games = 300;
  const reducer = CreateGameReducer({ game: RACE_GAME as Game });
  let turns = 0;
  for (let seed = 1; seed <= games; seed++) {
    let state = InitializeGame({ game: { ...RACE_GAME, seed } as Game, numPlayers: PLAYERS });
    for (; !state.ctx.gameover; turns++) {
      const payload = {
        type: 'roll',
        args: [],
        playerID: state.ctx.currentPlayer,
        credentials: '',
      };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
  }
  return () => checkLength(games, turns, 40);
}

/** The mean length of a game must be near what is known of it. Gives back `turns`. */
function checkLength(games: number, turns: number, expected: number): number {
  assert.ok(Math.abs(turns / games / expected - 1) < 0.02, `A game took ${turns / games} turns.`);
  return turns;
}
