import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySettings } from '../../test/any-settings.js';
import { HouseRules, readRulesFile, writeRulesFile } from '../index.js';

const read = (text, remark) => readRulesFile(Buffer.from(text), remark);

function faultsIn(text) {
  try {
    read(text);
  } catch ({ faults }) {
    return faults.map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
  }
  return [];
}

const CLEAN = `first = "A"

[score]
win = 1
loss = 0

[recovery]
percent = 50
of = "damage"

[fighters."Blue Men"]
armor = 1

[fighters.Shadow]
like = "Vampire"
defense = "2d6"
`;

test('a file gives its rules, and ours for what it leaves out', () => {
  const rules = read(CLEAN);
  expect(rules.toJSON()).toMatchObject({
    first: 'A',
    score: { win: 1, loss: 0 },
    recovery: { percent: 50, of: 'damage', round: 'up', at_least: 0, capped: true },
    fighters: {
      'Blue Men': { attack: '2d10', defense: '3d6', armor: 1, strength: 12 },
      Shadow: { like: 'Vampire', attack: '1d12', defense: '2d6', armor: 1, strength: 18 },
    },
  });
  expect(rules.types.slice(4)).toEqual(['Harry Potter', 'Shadow']);
});

test.each([
  ['empty', ''],
  ['only a comment', '# nothing yet\n'],
  ['the one to start from', writeRulesFile()],
])('a file that is %s has our rules', (_, text) => {
  expect(read(text).areOurs).toBe(true);
});

test('the commented new type works once its # is taken off', () => {
  const text = writeRulesFile().replace(/^# (\[fighters|like|strength)/gm, '$1');
  expect(read(text).statsOf('Shade')).toMatchObject({ ability: 'Charm', strength: 12 });
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['capitals', CLEAN.toUpperCase().replace('SHADOW', 'Shadow')],
  ['one heading in capitals', CLEAN.replace('[fighters.Shadow', '[Fighters.Shadow')],
  ['British spelling', CLEAN.replace('armor', 'armour').replace('defense', 'defence')],
  ['a percent sign', CLEAN.replace('50', '"50%"')],
  ['another spelling of a type', CLEAN.replace('"Blue Men"', 'bluemen')],
])('%s makes no difference', (_, text) => {
  expect(read(text).toJSON()).toEqual(read(CLEAN).toJSON());
});

test('any rules are read back as they were written', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const rules = new HouseRules(settings);
      expect(JSON.stringify(read(writeRulesFile(rules)))).toBe(JSON.stringify(rules));
    }),
  );
});

test.each(['__proto__', 'constructor', '<b>', 'Ørc "Lord"', '=1+1'])('%s is a type', (type) => {
  const rules = read(`[fighters.${JSON.stringify(type)}]\nlike = "Medusa"\narmor = 2`);
  for (const copy of [
    rules,
    read(writeRulesFile(rules)),
    new HouseRules(JSON.parse(JSON.stringify(rules))),
  ]) {
    expect(copy.types.at(-1)).toBe(type);
    expect(copy.statsOf(copy.readType(type)).armor).toBe(2);
  }
});

describe('a faulty file', () => {
  const manyTypes = Array.from({ length: 51 }, (_, at) => `[fighters.T${at}]\nlike = "Medusa"`);

  test.each([
    ['\nfirst = A', /^line 2: .*go in quotes/],
    ['first = “A”', /^line 1: .*straight quotes/],
    ['first =\u00a0"A"', /^line 1: .*non-breaking/],
    ['[fighters.Blue Men]', /^line 1: .*\[fighters\."Blue Men"\]/],
    ['first = "A"\nfirst = "B"', /^line 2: .*keep one/],
    ['frist = "A"', /^frist: .*first/],
    ['[score]\nfirst = "A"', /^score\.first: .*at the top of the file/],
    ['first = "C"', /^first: .*coin, A, B, coin-once or alternate/],
    ['[score]\nwin = 1\nloss = 1', /^score: .*more than a loss/],
    ['[recovery]\npercent = 50\npoints = 3', /^recovery: .*keep one/],
    ['[recovery]\npercent = -0.5', /^recovery\.percent: .*from 0 to 1000/],
    ['[recovery]\npercent = 37,5', /percent = 37\.5/],
    ['[recovery]\npoints = 0.5', /^recovery\.points: .*whole number/],
    ['[fighters.Medusa]\nattack = "11d6"', /^fighters\.Medusa\.attack: .*1 to 10,/],
    ['[fighters.Medusa]\nattack = "2d6+1"', /^fighters\.Medusa\.attack: .*nothing added/],
    ['[fighters.Medusa]\nstrength = 0', /^fighters\.Medusa\.strength: .*1 to 1,?000/],
    ['[fighters.Medusa]\nlike = "Vampire"', /keeps its own ability/],
    ['[fighters.Goblin]\narmor = 1', /^fighters\.Goblin: .*no attack, defense or strength/],
    ['[fighters.Vampyre]\narmor = 1', /If you meant Vampire/],
    ['[recovery]\ncapped = False', /small letters/],
    ['[score]\nloss = −1', /plain hyphen/],
    ['[fighters.3]\nlike = "Medusa"', /give the type a name/],
    [manyTypes.join('\n'), /50 new types at most/],
    [`#${'x'.repeat(2 ** 16)}`, /64 KiB/],
  ])('%# names its place, cause and mend', (text, fault) => {
    expect(faultsIn(text)).toEqual([expect.stringMatching(fault)]);
  });

  test.each(['Vampires', 'Vamp'])('a new type called %s is remarked on', (type) => {
    const remarks = [];
    const text = `[fighters.${type}]\nattack = "1d6"\ndefense = "1d6"\narmor = 0\nstrength = 5`;
    readRulesFile(new TextEncoder().encode(text), ({ message }) => remarks.push(message));
    expect(remarks).toEqual([expect.stringContaining('If you meant Vampire')]);
  });

  test('has all its faults told at once', () => {
    expect(faultsIn('first = 3\n[recovery]\nof = "all"\nround = "half"')).toHaveLength(3);
  });
});

test('a key that has no effect gets a warning', () => {
  const remarks = [];
  read('[recovery]\npoints = 3\nround = "down"', ({ message }) => remarks.push(message));
  expect(remarks).toEqual(['recovery.round: It has no effect with points.']);
});
