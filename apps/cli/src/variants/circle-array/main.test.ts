import { expect, test } from 'vitest';
import { runMain } from '../../../test/helpers/run-main.js';

test('the main plays the assignment’s examples', () => {
  const xyz = 'ADD X,ADD Y,ADD Z,PLAYROUND,REMOVE X,REMOVE Y,REMOVE Z';
  const abcd = 'ADD A,ADD B,ADD C,ADD D,PLAYROUND,REMOVE B,PLAYROUND,PLAY,QUIT';
  const result = runMain(
    new URL('main.ts', import.meta.url),
    [],
    `${xyz},${abcd}`.replaceAll(',', '\n'),
  );
  const stdout = [...'ZYXDCBADCAD'].map((name) => `${name} takes a turn.\n`).join('');
  expect(result).toEqual({ status: 0, stdout, stderr: '' });
});
