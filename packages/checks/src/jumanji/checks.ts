import { cutShort, inEach, right, type Check } from '../check.js';
import { observeSpacedNames } from '../conversation/spaced-names.js';
import { ENDS } from '../judge.js';
import { hasSoundDeck, observeDeck } from './observe-deck.js';
import { observeDice, showsDice } from './observe-dice.js';
import { observePaths } from './observe-paths.js';
import { observePlayers, observeRepeat } from './observe-players.js';
import { hasAllTurns, hasRunOut, observeReshuffles, observeTurns } from './observe-turns.js';
import type { DeckTrial } from './read.js';

export const CHECKS: readonly Check<DeckTrial>[] = [
  {
    id: 'players',
    tests: 'It takes four players, and refuses a colour that is taken.',
    needs: (it) =>
      reachedDeck(it) || (!it.transcript.repeatsColour && observePlayers(it).shows === 'right'),
    observe: inEach((it) => (it.transcript.repeatsColour ? observeRepeat(it) : observePlayers(it))),
  },
  {
    id: 'names',
    tests: 'A player’s name may have spaces in it.',
    needs: ({ only, transcript }) => !!only && !!observeSpacedNames(transcript),
    observe: inEach(({ transcript }) => observeSpacedNames(transcript)),
    isHiddenBy: ['players'],
  },
  {
    id: 'paths',
    tests: 'Each path has 5, 3 and 7 special spaces, within 0 to 41.',
    needs: (it) =>
      hasPlayers(it) && (reachedDeck(it) || it.printout.paths.length === it.seating.names.length),
    observe: inEach(({ printout }) => observePaths(printout)),
  },
  {
    id: 'deck',
    tests: 'Every card is printed whole and shuffled, and the sentinel is no card.',
    needs: ({ end, printout }) =>
      end === 'finished' || printout.turns.length > 0 || hasSoundDeck(printout),
    observe: inEach(({ printout }) => observeDeck(printout)),
  },
  {
    id: 'turns',
    tests:
      'Three rounds go in seat order, with the right spaces. Cards come off the top, and an empty deck is reshuffled.',
    needs: (it) =>
      hasPlayers(it) &&
      (it.end === 'finished' || hasAllTurns(it.printout) || hasRunOut(it.printout)),
    observe: (trials) => [
      ...inEach(({ printout }: DeckTrial) => observeTurns(printout))(withoutChanceStops(trials)),
      observeReshuffles(trials),
    ],
  },
  {
    id: 'dice',
    tests:
      'A move is a roll of 1 to 6. The rescue die has eight faces, and a match is called a match.',
    needs: (it) => hasPlayers(it) && showsDice(it),
    observe: observeDice,
    isHiddenBy: ['deck'],
  },
  {
    id: ENDS,
    tests: 'It never crashes, hangs or floods.',
    needs: () => true,
    observe: inEach(({ end }) => (end === 'finished' ? right() : cutShort())),
  },
];

function reachedDeck({ end, printout }: DeckTrial): boolean {
  return end === 'finished' || printout.turns.length + printout.listing.length > 0;
}

/** One run may stop at the end of its deck by chance, as if it always stops in that turn. */
function withoutChanceStops(trials: readonly DeckTrial[]): readonly DeckTrial[] {
  const stopped = trials.filter(({ printout }) => hasRunOut(printout));
  const sizes = new Set(stopped.map(({ printout }) => printout.turns.length));
  return sizes.size > 1 ? trials : trials.filter((it) => !stopped.includes(it));
}

/** A repeated colour may have upset the seating. */
function hasPlayers({ seating, transcript }: DeckTrial): boolean {
  return seating.names.length > 1 && !transcript.repeatsColour;
}
