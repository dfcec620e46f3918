// Runs a console program with no process. It is a generator that yields where it would read a line.

export const HANG = Symbol('hang');
export const FLOOD = Symbol('flood');

/** `program` is given a way to print, and its files. With `isBlind`, nothing says that it is waiting. */
export const runnerOf =
  (program, { isBlind = false, secondsPerMove = 1e-5 } = {}) =>
  async (interaction, { files }) => {
    let [output, seconds, ending] = ['', 0, undefined];
    const running = program((text) => (output += text), files);

    function resume(line) {
      try {
        const { done, value } = running.next(line);
        if (done)
          ending = value
            ? { kind: 'crashed', reason: `It exited with code ${value}.`, exitCode: value }
            : { kind: 'exited' };
        if (value === HANG) ending = { kind: 'hung', reason: 'It hung.' };
        if (value === FLOOD) ending = { kind: 'flooded', reason: 'It flooded.' };
      } catch (error) {
        ending = { kind: 'crashed', reason: String(error) };
      }
    }

    resume();
    for (let step = interaction.next(); ;) {
      if (step.done) return step.value;
      if (step.value.kind !== 'listen' && !ending) resume(step.value.line);
      const heard = {
        ...(ending ?? { kind: 'waiting', isSure: !isBlind }),
        output,
        errors: '',
        seconds: (seconds += secondsPerMove),
      };
      output = '';
      step = interaction.next(heard);
    }
  };

/** The checks that did not pass: "pile" for a failure, "(pile)" for one after another, and "pile?" for one that could not be told. */
export const troubleIn = ({ checks }) =>
  checks.flatMap(
    ({ id, result, after }) =>
      ({ pass: [], fail: after ? `(${id})` : id, 'cannot-tell': `${id}?` })[result],
  );
