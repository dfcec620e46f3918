// Every game, a line each. The commands, the menu and the saves that open all follow from these.
export { circle } from './variants/circle/command.js';
export { jumanji } from './variants/jumanji/command.js';
export { tournament } from './variants/tournament/command.js';
