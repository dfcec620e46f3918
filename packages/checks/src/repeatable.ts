// The same program gets the same report: each run has a seed, and one is played again to make sure.
import { seededDice } from '@parlor/dice';
import type { Checker, Outcome } from './checker.js';
import type { Heard, Interaction, Move, Runner, RunOptions } from './runner.js';

/** Seeds are added to a clock's seconds, which must stay within 31 bits. */
const SEEDS = 500_000_000;
/** A stream of the check's seed that no assignment uses. */
const STREAM = 100;
/** A longer run, such as the duels, would take too long to play again. */
const MOST_STEPS = 500;
const PATIENCE_SECONDS = 2;

/** A move, and all that was printed until the next line was typed. */
interface Step {
  readonly move: Move;
  readonly output: string;
}

interface Recording {
  readonly options: RunOptions;
  readonly steps: Step[];
}

/** Makes a checker's `check` from what it does with a program. */
export function repeatably(
  check: (...given: Parameters<Checker['check']>) => Promise<Outcome>,
): Checker['check'] {
  return async (run, checkOptions) => {
    const dice = seededDice(checkOptions.seed, STREAM);
    let longest: Recording | undefined;
    let wasSlow = false;
    const seeded: Runner = async (interaction, unseeded) => {
      const [options, steps] = [{ ...unseeded, seed: dice.roll(SEEDS) }, new Array<Step>()];
      const onHeard = (move: Move, { kind, output }: Heard): void => {
        wasSlow ||= kind === 'slow';
        if (kind === 'slow' || kind === 'hung' || steps.length > MOST_STEPS) return;
        const last = move.kind === 'listen' ? steps.pop() : undefined;
        steps.push({ move: last?.move ?? move, output: (last?.output ?? '') + output });
      };
      const seen = await run(overhearing(interaction, onHeard), options);
      if (steps.length <= MOST_STEPS && lengthOf(steps) > lengthOf(longest?.steps ?? []))
        longest = { options, steps };
      return seen;
    };

    const { ranOutOfTime = false, ...outcome } = await check(seeded, checkOptions);
    const repeatable =
      !ranOutOfTime && !wasSlow && (!longest || (await run(replay(longest), longest.options)));
    return { ...outcome, repeatable };
  };
}

function lengthOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { output }) => sum + output.length, 0);
}

function* overhearing<Seen>(
  interaction: Interaction<Seen>,
  onHeard: (move: Move, heard: Heard) => void,
): Interaction<Seen> {
  let step = interaction.next();
  while (!step.done) {
    const heard = yield step.value;
    onHeard(step.value, heard);
    step = interaction.next(heard);
  }
  return step.value;
}

/** Whether the same moves bring the same output. */
function* replay({ steps }: Recording): Interaction<boolean> {
  let [printed, expected] = ['', ''];
  for (const { move, output } of steps) {
    expected += output;
    printed += (yield move).output;
    while (printed.length < expected.length) {
      const more = yield { kind: 'listen', seconds: PATIENCE_SECONDS };
      if (more.output === '') return false;
      printed += more.output;
    }
    if (!printed.startsWith(expected)) return false;
  }
  return true;
}
