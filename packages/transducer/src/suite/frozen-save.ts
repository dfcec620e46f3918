import { expect, test } from 'vitest';
import type { GameDefinition } from '../game-definition.js';
import { readSave } from '../saving/read-save.js';
import { RecordedGame } from '../saving/recorded-game.js';

/**
 * Adds a test that NAME.jsonl still gives the events and final view in NAME.json. This is no
 * snapshot that a flag could rewrite: saves that people hold must play the same for ever.
 * Events and views may gain keys.
 */
export function testFrozenSave<Options, Event, View>(
  name: string,
  definition: GameDefinition<Options, Event, View>,
  readFile: (fileName: string) => Uint8Array,
): void {
  test(`the frozen save ${name} plays as it always has`, () => {
    const frozen: unknown = JSON.parse(new TextDecoder().decode(readFile(`${name}.json`)));
    const save = readSave(readFile(`${name}.jsonl`), ({ message }) => expect.fail(message));
    const game = RecordedGame.restore(definition, save);
    const events = Array.from(game.history(), (exchange) => [...exchange.events]).flat();
    expect(JSON.parse(JSON.stringify({ events, view: game.view }))).toMatchObject(frozen as object);
  });
}
