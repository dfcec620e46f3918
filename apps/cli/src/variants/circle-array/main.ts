import { CircleList } from '@parlor/circle-array';
import { Game, MAX_PLAYERS } from '@parlor/circle-game';
import { commandInterface } from '../circle/command-interface.js';

const game = new Game(new CircleList(MAX_PLAYERS));

await commandInterface(
  (input) => game.transduce(input),
  () => game.question,
);
