import { inEach, type Check, type CheckInfo } from '../check.js';
import { observeSpacedNames } from '../conversation/spaced-names.js';
import { ENDS } from '../judge.js';
import {
  enteredAmong,
  isLegible,
  pairingsIn,
  pilesIn,
  resultsIn,
  showsPairings,
  showsPile,
  showsSetUp,
  soundAmong,
} from './across-games.js';
import { isOver } from './game.js';
import { observeAgain, observeEnds, showsAgain } from './observe-menus.js';
import { observeDuels, type DuelOdds } from './observe-rates.js';
import { observeCarriedScores } from './observe-result.js';
import { observeNames, observeSetUp, observeSharing } from './observe-set-up.js';
import type { GameTrial } from './read.js';

export const CHECKS: readonly Check<GameTrial>[] = [
  {
    id: 'setup',
    tests: 'It takes the teams’ sizes, and a type and a name for each fighter. A type may repeat.',
    needs: showsSetUp,
    observe: (trials) => [...inEach(observeSetUp)(trials), observeSharing(enteredAmong(trials))],
  },
  {
    id: 'names',
    tests: 'Each round shows both fighters’ names, and a name may have spaces.',
    needs: ({ game, reading, only, transcript }) =>
      only
        ? observeSpacedNames(transcript)?.shows === 'fault'
        : game.names.length > 0 && (isOver(game) || reading.sureMeetings.length > 0),
    observe: (trials) =>
      inEach((it: GameTrial) =>
        it.only ? observeSpacedNames(it.transcript) : observeNames(it.reading),
      )(trials.filter(isLegible)),
    isHiddenBy: ['setup'],
  },
  {
    id: 'pairings',
    tests:
      'The fronts of the two lineups fight. The winner goes to the back, and the loser leaves.',
    needs: showsPairings,
    observe: (trials) => pairingsIn(soundAmong(trials)),
  },
  {
    id: 'pile',
    tests: 'The pile lists every loser, the last defeated first.',
    needs: showsPile,
    observe: (trials) => pilesIn(soundAmong(trials)),
  },
  {
    id: 'result',
    tests: 'Each round’s announced winner fights on, and the team with more points wins.',
    needs: ({ game, reading }) => isOver(game) || reading.isExplained,
    observe: (trials) => resultsIn(soundAmong(trials)),
  },
  {
    id: 'again',
    tests: 'It offers a second game, which starts with no fighters and no score.',
    needs: showsAgain,
    observe: (trials) => [...inEach(observeAgain)(trials), observeCarriedScores(trials)],
  },
  {
    id: ENDS,
    tests: 'It never crashes, hangs or floods, and Exit exits.',
    needs: ({ isLast }) => isLast,
    observe: inEach(observeEnds),
  },
];

export const RATES: CheckInfo = {
  id: 'rates',
  tests: 'Each type wins its duels as often as the exact odds say.',
};

export function ratesCheck(odds: DuelOdds): Check<GameTrial> {
  return {
    ...RATES,
    needs: ({ only }) => !!only,
    observe: (trials) => trials.map(({ transcript }) => observeDuels(transcript, odds)),
  };
}
