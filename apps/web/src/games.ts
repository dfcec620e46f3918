// Every game, a line each. The front page, the addresses and the saves that open all follow from these.
export { circleRoom } from './circle/room.js';
export { jumanjiRoom } from './jumanji/room.js';
export { tournamentRoom } from './tournament/room.js';
