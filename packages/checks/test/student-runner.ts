import { stripVTControlCharacters } from 'node:util';
import student from './student.cjs';

/** The student's program as a runner, with no process. It takes its input when all has been sent. */
export const studentWith =
  (bug, seconds = 0.01) =>
  async (interaction, { timeout }) => {
    let [step, typed] = [interaction.next(), ''];
    while (step.value.kind !== 'finish') {
      typed += step.value.kind === 'type' ? `${step.value.line}\n` : '';
      step = interaction.next({ kind: 'waiting', isSure: true, output: '', errors: '', seconds });
    }
    const { input } = step.value;
    return interaction.next(
      run(
        bug,
        typed + (bug === 'loses-lines' ? input.replace(/\n.*/s, '\n') : input),
        timeout,
        seconds,
      ),
    ).value;
  };

/** A hang takes all of its time at once. */
function run(bug, input, timeout, usualSeconds) {
  let [printed, badEnding] = ['', undefined];
  const endAs = (kind) => () => {
    throw Object.assign(new Error(kind), { kind });
  };
  try {
    student(bug, input, {
      say: (text) => (printed += text),
      hang: endAs('hung'),
      flood: endAs('flooded'),
      dawdle: endAs('slow'),
    });
  } catch ({ kind = 'crashed', message }) {
    badEnding = { kind, reason: message };
  }
  const seconds = badEnding?.kind === 'hung' ? timeout : usualSeconds;
  return {
    kind: 'exited',
    ...badEnding,
    output: stripVTControlCharacters(printed),
    errors: '',
    seconds,
  };
}
