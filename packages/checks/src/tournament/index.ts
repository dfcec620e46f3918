import { HouseRules } from '@parlor/tournament';
import { checking, counted, exitCodeNote, type Checker } from '../checker.js';
import { Answers } from '../conversation/answers.js';
import { judge } from '../judge.js';
import { CHECKS, RATES, ratesCheck } from './checks.js';
import { countOf, isOver } from './game.js';
import { DuelOdds } from './observe-rates.js';
import { pileOf } from './pile.js';
import { TournamentRuns } from './play.js';
import { readGames, type GameTrial } from './read.js';
import { standingsOf } from './standings.js';
import { TypeNames } from './types.js';
import { MEANINGS } from './vocabulary.js';

const NOT_CHECKED =
  'how the score is reckoned, recovery, the rolls, a dead fighter who is called the winner, and how the program is built inside';

/** With `rates`, it also plays duels by the thousand. */
export function tournamentChecker(rules = new HouseRules(), rates: boolean = false): Checker {
  const types = new TypeNames(rules.types);
  const meanings = { ...Object.fromEntries(rules.types.map((type) => [type, type])), ...MEANINGS };
  return {
    checks: rates ? [...CHECKS, RATES] : CHECKS,
    notChecked: `Not checked: ${rates ? '' : 'the fighters’ stats, '}${NOT_CHECKED}.`,
    readAnswers: (bytes, remark) => Answers.read(bytes, meanings, remark),
    check: checking(async (run, options) => {
      const { onProgress } = options;
      const [runs, forGames] = [new TournamentRuns(run, rules.types, options), rates ? 0.1 : 1];
      const transcripts = await runs.playGames((share) => onProgress?.(forGames * share));
      const trials = readGames(transcripts, types);
      const played = trials.filter(({ game }) => isOver(game)).length;
      const odds = rates ? new DuelOdds(rules) : undefined;
      const onDuel = (share: number): void => onProgress?.(forGames + (1 - forGames) * share);
      // The duels are worth their time only if the program can play a game.
      if (odds && played > 0)
        trials.push(...readGames([await runs.playDuels(odds.isSolved, onDuel)], types));
      return {
        checks: judge(odds ? [...CHECKS, ratesCheck(odds)] : CHECKS, trials),
        notes: [...notesOn(trials.filter(({ only }) => !only)), ...(odds?.notes ?? [])],
        tried: `It played ${counted(played, 'game')} to the end, in ${counted(transcripts.length, 'run')}.`,
        ranOutOfTime: runs.ranOutOfTime,
        hasRolled: trials.some(({ reading }) => reading.sureMeetings.length > 2),
      };
    }),
  };
}

/** Where a program departs from the assignment with no fault of logic. */
function notesOn(trials: readonly GameTrial[]): string[] {
  const over = trials.filter(({ game }) => isOver(game));
  const legal = over.map(({ reading }) => reading).filter(({ isExplained }) => isExplained);
  const exits = trials.filter(({ hasExited }) => hasExited);
  const notes = {
    'It waits for input during the tournament. The assignment asks for none until the end.':
      over.some(({ game }) => countOf('pause', game) > 0),
    'It shows the loser pile without asking.': over.some(
      ({ game, reading }) => game.pile === undefined && pileOf(reading) !== undefined,
    ),
    'It does not start with a choice of Play or Exit.': trials.some(
      ({ transcript, game }) => transcript.planned === 0 && game.phase !== 'menu',
    ),
    'Exit has to be chosen more than once.': exits.some(({ game }) => countOf('exit', game) > 1),
    'No final score was read, as in "Team A: 3 points", so the winner and the second game were not held to it.':
      legal.length > 0 && legal.every((reading) => !standingsOf(reading).score),
    'No line was found that names a round’s winner, as in "Ann won!".':
      legal.length > 0 &&
      legal.every(({ sightings }) => sightings.every(({ kind }) => kind !== 'claim')),
  };
  return [
    ...Object.entries(notes).flatMap(([note, applies]) => (applies ? note : [])),
    ...exitCodeNote(exits.map(({ transcript }) => transcript)),
  ];
}
