// An example submission with a fault: the table never fills.
import { createInterface } from 'node:readline';

const seats = [];

function takeTurn() {
  const player = seats.shift();
  process.stdout.write(`${player} takes a turn.\n`);
  seats.push(player);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [command, name] = line.split(' ');
  if (command === 'QUIT') break;
  if (command === 'ADD') seats.unshift(name);
  if (command === 'REMOVE' && seats.includes(name)) seats.splice(seats.indexOf(name), 1);
  if (command === 'PLAY' && seats.length > 0) takeTurn();
  if (command === 'PLAYROUND') [...seats].forEach(takeTurn);
}
