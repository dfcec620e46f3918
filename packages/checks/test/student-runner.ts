import { stripVTControlCharacters } from 'node:util';
import student from './student.cjs';

/** The student's program as a runner, with no process. A hang takes all of its time at once. */
export const studentWith = (bug) => async (input, timeout) => {
  let [printed, badEnding] = ['', undefined];
  const endAs = (kind) => () => {
    throw Object.assign(new Error(kind), { kind });
  };
  try {
    student(bug, input, {
      say: (text) => (printed += text),
      hang: endAs('hung'),
      flood: endAs('flooded'),
    });
  } catch ({ kind = 'crashed', message }) {
    badEnding = { kind, reason: message };
  }
  const seconds = badEnding?.kind === 'hung' ? timeout : 0.01;
  return { badEnding, output: stripVTControlCharacters(printed), errors: '', seconds };
};
