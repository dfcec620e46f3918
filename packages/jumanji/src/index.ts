export { BUILT_IN_CARDS_URL } from './built-in-cards.js';
export { Card, type CardData } from './card.js';
export { CardDeck } from './card-deck.js';
export { MAX_CARD_FILE_BYTES, writeCardFile, writeCardsDat } from './formats/card-file.js';
export { COLORS, type Color } from './color.js';
export { jumanjiDemo, type DemoOptions } from './demo/definition.js';
export type { DemoEvent, DemoView } from './demo/events.js';
export { Path, type PathData, type Space } from './path.js';
export { Player, STARTING_LIVES, type PlayerData } from './player.js';
export { RESCUES, rollRescueDie, type Rescue } from './rescue.js';
export { DEFAULT_SKILL, readSkill } from './rules/bot.js';
export { jumanjiGame, type JumanjiOptions } from './game/definition.js';
export type { JumanjiEvent, JumanjiView, SeatLabel, SeatView } from './rules/events.js';
export type { SeatOptions } from './rules/seat.js';
export { isOfferedName, MIN_SEATS, readSeatCount } from './game/seating.js';
export { answersOf, solves } from './guesses/solves.js';
export { overrulingOf, RESCUE_ROLLS, type Overruling } from './rules/danger.js';
export {
  jumanjiSimulation,
  type JumanjiSimulationOptions,
  type JumanjiTally,
} from './game/simulation.js';
