import { listWords, quote, readText, Refusal } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import { FAIR_GUESSES, type GuessRule } from '../guesses/guess-rule.js';
import { RESCUE_ROLLS } from '../rules/danger.js';
import { furthestAhead, type Chooser, type Guess, type Seat } from '../rules/seat.js';
import { isSameName } from './seating.js';

const MAX_ANSWER_LENGTH = 4096;

/** A player whose choices are questions. */
export function person(name: string, rule: GuessRule = FAIR_GUESSES): Chooser {
  return {
    isBot: false,
    getReadyToRoll: (isBlocked) => askToRoll(name, isBlocked),
    guess: () => askForGuess(name, rule),
    pickRhinoTarget: (targets) => askForRhinoTarget(name, targets),
    call: () => askForCall(name, rule),
  };
}

function askToRoll(name: string, isBlocked: boolean): Dialogue<never> {
  const text = `${name}, press Enter to roll${isBlocked ? ' (only an even roll passes the rhino)' : ''}.`;
  const help = 'Press Enter to roll the die. You move that far, and obey the space.';
  return ask({ kind: 'roll', text, help, choices: ['roll'] }, (line) => {
    if (!/^(r|roll)?$/i.test(line))
      throw new Refusal(`Just press Enter to roll; ${quote(line)} does nothing here.`);
  });
}

function askForGuess(name: string, rule: GuessRule): Dialogue<never, Guess> {
  const stake = `Solving it buys ${RESCUE_ROLLS.solved} rescue rolls, not ${RESCUE_ROLLS.unsolved}. A life is at stake either way.`;
  const text = `${stake}\n${name}, what is the danger${rule.advice}? (Enter passes)`;
  const help = 'Name what the riddle describes. A wrong guess costs no more than a pass.';
  return ask({ kind: 'guess', text, help }, (line) => ({ text: readFreeAnswer(line), rule }));
}

function askForRhinoTarget(name: string, targets: readonly Seat[]): Dialogue<never, Seat> {
  const offered = furthestAhead(targets).player.name;
  const list = listWords(
    targets.map(({ player, position }) => `${player.name} (${player.color}, on ${position})`),
  );
  const question = {
    kind: 'rhino',
    text: `${name}, the rhino can block ${list}.\nBlock whom? [${offered}]:`,
    help: 'Give an opponent’s name or colour. They cannot move until they roll an even number.',
    choices: targets.flatMap(({ player }) => [player.name, player.color]),
  };
  return ask(question, (line) => {
    const wanted = line || offered;
    const target =
      targets.find(({ player }) => isSameName(player.name, wanted)) ??
      targets.find(({ player }) => player.color === wanted.toLowerCase());
    if (!target) throw new Refusal(`The rhino can block ${list}, not ${quote(line)}.`);
    return target;
  });
}

function askForCall(name: string, rule: GuessRule): Dialogue<never, boolean> {
  const text = `${name}, you are at the centre! Call out the name of the game:`;
  const help =
    'Type Jumanji to win. Anything else ends your turn, and you can try again on the next.';
  return ask({ kind: 'call', text, help, choices: ['Jumanji'] }, (line) =>
    rule.isCall(readFreeAnswer(line)),
  );
}

function readFreeAnswer(line: string): string {
  return line && readText(line, 'The answer', MAX_ANSWER_LENGTH);
}
