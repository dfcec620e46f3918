import { tournamentGame } from '@parlor/tournament';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startGame } from '../src/console/saving/current-game.js';
import * as listed from '../src/games.js';
import { EXIT } from '../src/menu.js';
import { replay, resume } from '../src/saved-games.js';
import { BROWSER_ENTRY } from '../src/web/command.js';
import { inRepo, scratchFile } from './helpers/run.js';

const OLD_SAVE = readFileSync(inRepo('packages/tournament/cases/saves/tournament-1.jsonl'));

const listingOf = (game) => [{ playables: async () => [game] }];
const VERSION_2 = listingOf({
  ...tournamentGame,
  rulesVersion: 2,
  rules: 'The new rules.',
  describe: () => 'New words.',
  describeView: () => 'New words.',
  create: () => expect.fail('The save was played by the new rules.'),
  earlierVersions: [tournamentGame],
});

/** What a command prints for the old save, with `/help` typed at it. */
async function printedBy(command, games) {
  const [lines, typed] = [[], ['/help', '/quit']];
  const print = (text) => lines.push(text);
  const output = { print, queue: print };
  const console = { output, input: { ask: () => typed.shift() } };
  const path = scratchFile('old.jsonl', OLD_SAVE);
  await (command === resume ? resume(games, path, {}, console) : replay(games, path, output));
  return lines.join('\n');
}

test.each([
  ['resume', resume, tournamentGame.rules],
  ['replay', replay, 'Final score'],
])('with a version 2 listed, %s plays an old save by version 1', async (_name, command, text) => {
  const printed = await printedBy(command, VERSION_2);
  expect(printed).toContain(text);
  expect(printed).toBe(await printedBy(command, listingOf(tournamentGame)));
});

test('options that a game refuses are bad usage', () => {
  expect(() => startGame(tournamentGame, { verbose: 3 }, {})).toThrow(
    expect.objectContaining({
      exitCode: 2,
      message: expect.stringMatching(/^Error: options.verbose/),
    }),
  );
});

test('no two entries of the menu have one number', () => {
  const entries = [...Object.values(listed).flatMap(({ menu }) => menu), BROWSER_ENTRY, EXIT];
  expect(new Set(entries.map(({ number }) => number)).size).toBe(entries.length);
});
