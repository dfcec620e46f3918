import { seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import type { GameDefinition } from '../game-definition.js';
import { readSave } from '../saving/read-save.js';
import { RecordedGame } from '../saving/recorded-game.js';

/**
 * Adds a test that NAME.jsonl still gives the events and final view in NAME.json. This is no
 * snapshot that a flag could rewrite: saves that people hold must play the same for ever.
 */
export function testFrozenSave<Options, Event, View>(
  name: string,
  definition: GameDefinition<Options, Event, View>,
  readFile: (fileName: string) => Uint8Array,
): void {
  test(`the frozen save ${name} plays as it always has`, () => {
    const frozen: unknown = JSON.parse(new TextDecoder().decode(readFile(`${name}.json`)));
    expect(outcomeOfSave(definition, readFile(`${name}.jsonl`))).toEqual(frozen);
  });
}

function outcomeOfSave<Options, Event, View>(
  definition: GameDefinition<Options, Event, View>,
  bytes: Uint8Array,
): unknown {
  const restored = RecordedGame.restore(
    definition,
    readSave(bytes, ({ message }) => expect.fail(message)),
  );
  const game = definition.create(restored.options, (stream) => seededDice(restored.seed, stream));
  const events = [...game.start()];
  for (const answer of restored.answers) {
    const reply = game.send(answer);
    if (reply.kind !== 'refused') events.push(...reply.events);
  }
  return JSON.parse(JSON.stringify({ events, view: restored.view }));
}
