import { CENTRE } from '../path.js';
import { STARTING_LIVES } from '../player.js';
import { RESCUE_ROLLS } from '../rules/danger.js';

export const GOAL: string = `Be the first to reach space ${CENTRE} and call out "Jumanji". You have ${STARTING_LIVES} lives.`;

export const RULES: string = `${GOAL}
On your turn, roll a die, move, and obey the space:
  blank            Draw a card, guess its riddle, and face its danger.
  jungle           The same, but everyone faces the danger.
  wait for 5 or 8  Others roll two dice for a 5 or 8. Each miss sets you back 1.
  rhino            Block an opponent until they roll an even number.
To face a danger, roll the rescue die up to ${RESCUE_ROLLS.unsolved} times, or ${RESCUE_ROLLS.solved} if the riddle was
solved. The card's rescue or the hourglass moves you forward by the card's
number. Otherwise you go back that far and lose a life. With no lives you are
out, and if everyone is out the jungle wins.
After /undo you may know a riddle's answer, so agree on whether that is fair.`;
