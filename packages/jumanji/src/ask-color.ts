import { listWords, Refusal } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import { COLORS, readColor, type Color } from './color.js';

type Seated = readonly { readonly name: string; readonly color: Color }[];

/** Asks `name` for a colour that none of the `seated` has. Enter takes the first that is free. */
export function askColor(name: string, seated: Seated): Dialogue<never, Color> {
  const free = freeColors(seated);
  const offered = free[0] as Color;
  const question = {
    kind: 'color',
    text: `Colour for ${name} (${listWords(free)}) [${offered}]:`,
    help: 'The colour of the game piece. No two players have the same one.',
    choices: free,
  };
  return ask(question, (line) => readFreeColor(line || offered, seated));
}

/** Reads a colour, and refuses it if one of the `seated` has it. */
export function readFreeColor(text: string, seated: Seated): Color {
  const color = readColor(text);
  const owner = seated.find((player) => player.color === color);
  if (owner)
    throw new Refusal(`${owner.name} has ${color}. Choose ${listWords(freeColors(seated))}.`);
  return color;
}

function freeColors(seated: Seated): Color[] {
  return COLORS.filter((color) => !seated.some((player) => player.color === color));
}
