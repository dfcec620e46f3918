import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from './run.js';

const CASES = inRepo('packages/jumanji/cases');
const DEFAULTS = '\n'.repeat(8);

test.each(readdirSync(`${CASES}/same`))(
  'cards %s --json prints the expected deck alone',
  (name) => {
    const { status, stdout } = parlor(['jumanji', 'cards', `${CASES}/same/${name}`, '--json']);
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      JSON.parse(readFileSync(`${CASES}/expected.json`, 'utf8')),
    ]);
  },
);

test.each(readdirSync(`${CASES}/refused`))('cards %s names the file and line', (name) => {
  const { status, stdout, stderr } = parlor(['jumanji', 'cards', `${CASES}/refused/${name}`]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`${name}: line ${name.split('-')[1]}: `);
});

test('cards lists the built-in deck from any folder', () => {
  expect(parlor(['jumanji', 'cards']).stdout).toMatch(/^( ?\d+\. Move .*\n){50}50 cards\.\n$/);
});

test('warnings go to standard error', () => {
  const { status, stderr } = parlor(['jumanji', 'cards', scratchFile('deck.csv', '1,r,d,axe')]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^Warning: .*deck\.csv: line 1: No -1/),
  ]);
});

test('the demo reads as a transcript, and the seed that it shows plays it again', () => {
  const { status, stdout } = parlor(['jumanji', 'demo'], `Ada\npink\n${DEFAULTS}`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\[BoJack\]: Ada\nColour for Ada .*: pink\nError: .*\nColour for Ada/);
  expect(stdout.match(/rescue die shows/g)).toHaveLength(12);
  const [, seed] = /^Seed: (\d+)/.exec(stdout);
  expect(parlor(['jumanji', 'demo', '--seed', seed], `Ada\npink\n${DEFAULTS}`).stdout).toBe(stdout);
});

test('the demo refuses a bad deck before it asks anything', () => {
  const result = parlor(
    ['jumanji', 'demo', '--cards', `${CASES}/refused/line-2-zero-spaces.dat`],
    DEFAULTS,
  );
  expect(result).toMatchObject({ status: 1, stdout: '' });
});
