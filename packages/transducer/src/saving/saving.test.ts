import { FileError, readText } from '@parlor/input';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ask, findGame, parseOptionsWith, readSave, RecordedGame, runDialogue } from '../index.js';

/** Rolls a die for each word that it is given. */
const WORDS = {
  id: 'words',
  rulesVersion: 2,
  parseOptions: parseOptionsWith(
    v.strictObject({ sides: v.optional(v.picklist([6, 1000]), 1000) }),
  ),
  create({ sides }, dice) {
    const [die, rolled] = [dice(0), []];
    function* dialogue() {
      for (;;) {
        const word = yield* ask({ kind: 'word', text: '?' }, (line) => readText(line, 'A word', 9));
        rolled.push(`${word}:${die.roll(sides)}`);
        yield rolled.at(-1);
      }
    }
    return runDialogue(dialogue(), () => [...rolled]);
  },
};

/** The text of the save, and the answers that stand after each of its lines. */
function recorded(lines) {
  const game = new RecordedGame(WORDS, {}, 7);
  let text = game.toSave();
  const standing = [[]];
  game.onSaveLine = (line) => {
    text += line;
    standing.push([...game.answers]);
  };
  for (const line of lines) {
    if (line === '/undo') game.undo();
    else Array.from(game.send(line).events ?? []);
  }
  return { game, text, standing };
}

function load(file) {
  const remarks = [];
  const save = readSave(Buffer.from(file), (remark) => remarks.push(remark));
  return { save, remarks, game: RecordedGame.restore(WORDS, save) };
}

const HEADER =
  '{"format":"parlor-save","version":1,"game":"words","rulesVersion":2,"generator":"xoshiro128**","seed":7,"options":{"sides":1000}}\n';

test('a save is a header with the defaults filled in, then answers and undos, and no refusals', () => {
  expect(recorded(['/undo', 'a', '', 'b', '/undo']).text).toBe(
    `${HEADER}{"answer":"a"}\n{"answer":"b"}\n{"undo":true}\n`,
  );
});

test('undo goes back as far as wanted, dice and all, also after a reload', () => {
  const { game } = load(recorded(['a', 'b', 'c']).text);
  expect([game.undo(), game.undo()]).toEqual(['c', 'b']);
  Array.from(game.send('x').events);
  expect(game.view).toEqual(recorded(['a', 'x']).game.view);
  expect([game.undo(), game.undo(), game.undo(), game.view]).toEqual(['x', 'a', undefined, []]);
});

test('a save that is cut at any byte keeps every whole line', () => {
  const { text, standing } = recorded(['Zoë', '🦏 "x"', '/undo', '猫\\', 'last']);
  const bytes = Buffer.from(text);
  for (let length = 0; length <= bytes.length; length++) {
    const cut = bytes.subarray(0, length);
    // A line that lacks only its line break is whole.
    const wholeLines = bytes.subarray(0, length + 1).filter((byte) => byte === 0x0a).length;
    if (wholeLines === 0) {
      expect(() => load(cut)).toThrow(/^line 1: /);
      continue;
    }
    const { game, save, remarks } = load(cut);
    const isTorn = bytes[length - 1] !== 0x0a && bytes[length] !== 0x0a;
    expect(game.view).toEqual(recorded(standing[wholeLines - 1]).game.view);
    expect(remarks).toMatchObject(isTorn ? [{ severity: 'warning', line: wholeLines + 1 }] : []);
    expect(save.intactBytes).toBe(isTorn ? cut.lastIndexOf(0x0a) + 1 : length);
  }
});

test('a byte order mark, CRLF and blank lines do no harm', () => {
  const { text, game } = recorded(['a', 'b']);
  expect(load(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`).game.view).toEqual(game.view);
});

test.each([
  ['', /^line 1: This is not a saved game/],
  ['team,type,name\n', /^line 1: This is not a saved game/],
  ['{"cards":[]}\n', /^line 1: This is not a saved game/],
  [HEADER.slice(0, 50), /^line 1: The first line is cut short/],
  [Buffer.from(`\ufeff${HEADER}`, 'utf16le'), /^line 1: .*no longer UTF-8/],
  [
    '{"format":"parlor-save","version":2,"new":1}\n',
    /^line 1: The save format version is 2.*newer Parlor/,
  ],
  [
    HEADER.replace('"rulesVersion":2', '"rulesVersion":3'),
    /^line 1: The rules version is 3.*newer Parlor/,
  ],
  [HEADER.replace('xoshiro128**', 'rand'), /^line 1: .*dice come from "rand"/],
  [HEADER.replace('words', 'chess'), /^line 1: .*"chess"/],
  [HEADER.replace('"seed":7', '"seed":-1'), /^line 1: The seed must be/],
  [HEADER.replace('"seed":7,', ''), /^line 1: header\.seed is missing/],
  [HEADER.replace('1000', '"\\u001b"'), /^line 1: options\.sides should be .*\\u001b/],
  [HEADER.replace('"sides"', '"extra"'), /^line 1: options\.extra is not known/],
  [`${HEADER}{"answer":"a\n{"answer":"b"}\n`, /^line 2: This line is damaged/],
  [`${HEADER}{"answer":"a"}\n{"answer":"b\n`, /^line 3: This line is damaged/],
  [`${HEADER}{"answer":7}`, /^line 2: This line is damaged/],
  [Buffer.from(`${HEADER}{"answer":"Zoë"}\n`, 'latin1'), /^line 2: This line is damaged/],
  [`${HEADER}{"undo":true}\n`, /^line 2: This undo has no answer/],
  [`${HEADER}\n{"answer":"\\u001b[2J"}\n`, /^line 3: The game refuses the answer "\\u001b\[2J"/],
  [HEADER + '\n'.repeat(32 * 2 ** 20), /over the limit of 32 MiB/],
])('damage %# is refused with its line and cause', (file, message) => {
  expect(() => load(file)).toThrow(message);
});

test('a save with any bytes changed loads or gives a FileError that is safe to print', () => {
  const bytes = Buffer.from(recorded(['a', 'Zoë', '/undo', 'b']).text);
  const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(changes, (changes) => {
      const changed = Buffer.from(bytes);
      for (const [at, byte] of changes) changed[at] = byte;
      try {
        load(changed);
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        expect(error.message).toMatch(/^line \d: \P{Cc}+$/u);
      }
    }),
    { numRuns: 1000 },
  );
});

describe('a game with a new rules version', () => {
  const shouting = (options, dice) => {
    const game = WORDS.create(options, dice);
    return Object.create(game, { send: { value: (line) => game.send(line.toUpperCase()) } });
  };
  const newer = { ...WORDS, rulesVersion: 3, create: shouting, earlierVersions: [WORDS] };
  const saveOf = (text) => readSave(Buffer.from(text), () => {});
  const restore = (text) =>
    RecordedGame.restore(findGame([{ id: 'other' }, newer], saveOf(text)), saveOf(text));

  test('plays, undoes and saves an old save by its own rules', () => {
    const game = restore(recorded(['a', 'b']).text);
    game.undo();
    Array.from(game.send('c').events);
    const control = recorded(['a', 'c']);
    expect([game.view, game.toSave()]).toEqual([control.game.view, control.text]);
  });

  test('plays a new save by the new ones', () => {
    const game = new RecordedGame(newer, {}, 7);
    game.send('a');
    expect(restore(game.toSave()).view).toEqual([expect.stringMatching(/^A:/)]);
  });

  test.each([
    ['"rulesVersion":2', '"rulesVersion":1', /^line 1: .* is 1, and this Parlor knows 2 and 3\.$/],
    ['"rulesVersion":2', '"rulesVersion":4', /^line 1: .*newer Parlor/],
    ['words', '__proto__', /^line 1: This Parlor has no game called "__proto__"/],
  ])('refuses a save with %s changed to %s', (from, to, message) => {
    expect(() => restore(HEADER.replace(from, to))).toThrow(message);
  });
});

test('a game cannot start with a seed that its save could not hold', () => {
  expect(() => new RecordedGame(WORDS, {}, -1.5)).toThrow('The seed must be');
});
