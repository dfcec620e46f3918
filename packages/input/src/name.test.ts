import { expect, test } from 'vitest';
import { checkVisible, readName } from './name.js';

test.each(['\u200b', '\u200d \u2060', '\u3164', '\u2800', '\u00ad', '\ufe0f', '\u{e0041}'])(
  'the invisible name %j is refused when new, and still read from a save',
  (name) => {
    expect(() => checkVisible(name)).toThrow('invisible');
    expect(readName(name)).toBe(name);
  },
);

test.each(['', 'A\u200b', '👩‍💻', '.', '猫'])('%j is not refused as invisible', (name) => {
  expect(() => checkVisible(name)).not.toThrow();
});
