import { MAX_SEED, seededDice, type Dice } from '@parlor/dice';
import type { Output } from './output.js';

/** The seed that was asked for, or a random one. */
export function chooseSeed(asked: number | undefined): number {
  return asked ?? Math.floor(Math.random() * (MAX_SEED + 1));
}

/** The dice that a game is handed. */
export function diceFor(seed: number): (stream: number) => Dice {
  return (stream) => seededDice(seed, stream);
}

/** Chooses a seed and shows it, so that the game can be played again. */
export async function announceSeed(asked: number | undefined, output: Output): Promise<number> {
  const seed = chooseSeed(asked);
  await output.print(`Seed: ${seed}`);
  return seed;
}
