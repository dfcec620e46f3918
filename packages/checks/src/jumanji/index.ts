import { checking, counted, exitCodeNote, type Checker } from '../checker.js';
import { Answers } from '../conversation/answers.js';
import { judge } from '../judge.js';
import { CHECKS } from './checks.js';
import { play } from './play.js';
import { readDecks } from './read.js';
import { MEANINGS } from './vocabulary.js';

export const JUMANJI_CHECKER: Checker = {
  checks: CHECKS,
  notChecked:
    'Not checked: small biases of the dice and the shuffle, lives, and the classes inside.',
  readAnswers: (bytes, remark) => Answers.read(bytes, MEANINGS, remark),
  check: checking(async (run, options) => {
    const trials = readDecks(await play(run, options));
    const finished = trials.filter(({ end }) => end === 'finished');
    return {
      checks: judge(CHECKS, trials),
      notes: exitCodeNote(finished.map(({ transcript }) => transcript)),
      tried: `It was run on ${counted(trials.length, 'deck')}.`,
      hasRolled: trials.some(({ printout }) => printout.turns.length > 0),
    };
  }),
};
