import { expect } from 'vitest';
import { readSave } from '../saving/read-save.js';
import { RecordedGame } from '../saving/recorded-game.js';
import { momentOf, textOf, type GameUnderTest, type Play } from './random-play.js';

/** Saves and reloads before every line, and holds the game to a control that was never saved. */
export function checkSaving<Options, Event, View>(
  { definition, options }: GameUnderTest<Options, Event, View>,
  control: Play,
): void {
  let file = new RecordedGame(definition, options, control.seed).toSave();
  for (const { line, text, before } of control.steps) {
    if (!before.question) return;
    const save = readSave(new TextEncoder().encode(file), ({ message }) => expect.fail(message));
    const game = RecordedGame.restore(definition, save);
    expect(before).toMatchObject(momentOf(game));
    game.onSaveLine = (saveLine): void => {
      file += saveLine;
    };
    expect(textOf(game.send(line), definition.describe)).toBe(text);
    expect(file).toBe(game.toSave());
  }
}

/** Takes back every answer and gives it again, and holds the game to a control that never did. */
export function checkUndoing<Options, Event, View>(
  { definition, options }: GameUnderTest<Options, Event, View>,
  control: Play,
): void {
  const game = new RecordedGame(definition, options, control.seed);
  for (const { line, text, before } of control.steps) {
    const answerCount = game.answers.length;
    game.send(line);
    if (game.answers.length === answerCount) continue;
    expect(game.undo()).toBe(line);
    expect(before).toMatchObject(momentOf(game));
    expect(textOf(game.send(line), definition.describe)).toBe(text);
  }
}
