// A right circle that asks for each command in turn, and so loses any that come early.
import process from 'node:process';
import { createInterface } from 'node:readline/promises';

const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const seats = [];
const play = () => process.stdout.write(`${seats[seats.push(seats.shift()) - 1]} takes a turn.\n`);

for (let word, name; word !== 'QUIT'; [word, name] = (await keyboard.question('> ')).split(' ')) {
  if (word === 'ADD' && seats.length < 20) seats.unshift(name);
  if (word === 'REMOVE' && seats.includes(name)) seats.splice(seats.indexOf(name), 1);
  if (word === 'PLAY' && seats.length > 0) play();
  if (word === 'PLAYROUND') [...seats].forEach(play);
}
keyboard.close();
