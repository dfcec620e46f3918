import { listWords, Refusal } from '@parlor/delimited';
import { ask, type Dialogue } from '@parlor/transducer';
import { COLORS, readColor, type Color } from './color.js';

/** Asks `name` for a colour that none of the `seated` has. Enter takes the first that is free. */
export function askColor(
  name: string,
  seated: readonly { readonly name: string; readonly color: Color }[],
): Dialogue<never, Color> {
  const free = COLORS.filter((color) => !seated.some((player) => player.color === color));
  const offered = free[0] as Color;
  const question = {
    kind: 'color',
    text: `Colour for ${name} (${listWords(free)}) [${offered}]:`,
    help: 'The colour of the game piece. No two players have the same one.',
    choices: free,
  };
  return ask(question, (line) => {
    const color = readColor(line || offered);
    const owner = seated.find((player) => player.color === color);
    if (owner) throw new Refusal(`${owner.name} has ${color}. Choose ${listWords(free)}.`);
    return color;
  });
}
