import type { Outcome } from '../conversation/conversation.js';
import { hasMadeUpWord } from '../conversation/made-up-words.js';
import type { Game, Plan } from './game.js';
import type { Program } from './program.js';

/** No run starts after this, which only a program that sleeps or hangs comes to. */
const MOST_SECONDS = 30;
/** To be lost or flooded again teaches nothing, and takes long. */
const MOST_DEAD_ENDS = 4;
/** Once it has hung, the runs that are left are only for what else they may show. */
const HASTY_TIMEOUT = 1;

/** One run of a program. */
export interface Played {
  readonly games: readonly Game[];
  readonly outcome: Outcome;
  /** The number of games that it was to play. */
  readonly planned: number;
}

export async function playRuns(
  program: Program,
  plans: readonly (readonly Plan[])[],
  onProgress: (share: number) => void,
): Promise<Played[]> {
  const runs = [await firstRun(program, plans[0] ?? [])];
  // The first run's time is not counted, as it may have had to wait at each new prompt.
  let seconds = 0;
  for (const planned of plans.slice(1)) {
    const endings = runs.map(({ outcome }) => outcome.ending.kind);
    const deadEnds = endings.filter((kind) => kind === 'lost' || kind === 'flooded').length;
    if (seconds > MOST_SECONDS || deadEnds === MOST_DEAD_ENDS || endings.includes('not-started'))
      break;
    const isHasty = endings.includes('hung');
    const played = await playRun(
      program,
      planned,
      isHasty ? Math.min(HASTY_TIMEOUT, program.known.timeout) : undefined,
    );
    if (!isHasty || played.outcome.ending.kind !== 'hung') runs.push(played);
    seconds += played.outcome.seconds;
    onProgress(Math.max(plans.indexOf(planned) / plans.length, seconds / MOST_SECONDS));
  }
  return runs;
}

/** Many programs that ask "Y/N" take only a small y. That is no fault of logic, so both are tried. */
async function firstRun(program: Program, planned: readonly Plan[]): Promise<Played> {
  const { known } = program;
  let best = await playRun(program, planned);
  // Getting further may bring more such questions, and a set is iterated as it grows.
  for (const meaning of known.lettered) {
    if (meaning === 'exit' || !stagesOf(best).includes(false)) continue;
    known.swapCase(meaning);
    const retried = await playRun(program, planned);
    const [before, after] = [best, retried].map((it) => stagesOf(it).filter(Boolean).length) as [
      number,
      number,
    ];
    if (after > before) best = retried;
    else known.swapCase(meaning);
  }
  return best;
}

/** What a run comes to if each yes is taken as a yes. */
function stagesOf({ games }: Played): boolean[] {
  const [first] = games as [Game];
  const hasPile = first.pile === undefined ? first.isOver : hasMadeUpWord(first.pile);
  return [
    first.hasBegun,
    first.names.length > 0,
    first.types.length > 2,
    hasPile,
    games.length > 1,
  ];
}

async function playRun(
  program: Program,
  planned: readonly Plan[],
  timeout?: number,
): Promise<Played> {
  const [left, games]: [Plan[], Game[]] = [[...planned], []];
  const { outcome } = await program.play(
    { next: () => left.shift(), record: (game) => games.push(game) },
    timeout,
  );
  return { games, outcome, planned: planned.length };
}
