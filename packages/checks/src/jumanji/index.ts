import { counted, exitCodeNote, type Checker } from '../checker.js';
import { Answers } from '../conversation/answers.js';
import { judge } from '../judge.js';
import { repeatably } from '../repeatable.js';
import { CHECKS } from './checks.js';
import { play } from './play.js';
import { readDecks } from './read.js';
import { MEANINGS } from './vocabulary.js';

export const JUMANJI_CHECKER: Checker = {
  checks: CHECKS,
  readAnswers: (bytes, remark) => Answers.read(bytes, MEANINGS, remark),
  check: repeatably(async (run, options) => {
    const trials = readDecks(await play(run, options));
    const finished = trials.filter(({ end }) => end === 'finished');
    return {
      checks: judge(CHECKS, trials),
      notes: exitCodeNote(finished.map(({ transcript }) => transcript)),
      tried: `It was run on ${counted(trials.length, 'deck')}.`,
      notChecked:
        'Not checked: the fairness of the dice and the shuffle, the rescue die, lives, and the classes inside.',
    };
  }),
};
