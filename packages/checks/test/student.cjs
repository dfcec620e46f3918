// A student's circle program, on an array and an index, with a bug planted in it. It is handed its
// ways to print, hang and flood, so that it can run within a test or as a process of its own.
const MENU = 'PLAY shows a line like: X takes a turn.\nPLAYROUND: each of you takes a turn.\n';

const WORDINGS = {
  'no-full-stop': (name) => `${name} takes a turn`,
  quotes: (name) => `"${name}" takes a turn.`,
  capitals: (name) => `${name.toUpperCase()} takes a turn.`,
  'lead-in': (name) => `Next up, ${name} takes a turn.`,
  'own-words': (name, turn) => `Turn ${turn}: ${name}`,
  'never-clears': (name, turn, earlier) => `${earlier}${name} takes a turn.`,
  'shows-table': (name, turn, earlier, seats) => seats.join('\n'),
  'cuts-names': (name) => `${name.slice(0, 10)} takes a turn.`,
};

module.exports = function student(bug, input, { say, hang, flood, dawdle }) {
  const capacity = { 'seats-19': 19, 'no-limit': Infinity }[bug] ?? 20;
  const seats = [];
  let [next, turns, earlier] = [0, 0, ''];

  function add(name) {
    if (seats.length === capacity) return say('Full!\n');
    if (bug === 'refuses-namesakes' && seats.includes(name)) return;
    if (bug === 'refuses-initials' && name.length === 1) return;
    if (bug === 'greets') say(`${name} joined the game.\n`);
    if (bug === 'joins-last' || bug === 'two-faults') return seats.push(name);
    seats.splice(next, 0, name);
  }

  function remove(name) {
    const inTurnOrder = seats.map((_, at) => (next + at) % seats.length);
    const matches = (at) =>
      seats[at] === name ||
      (bug === 'matches-prefix' && seats[at].startsWith(name)) ||
      (bug === 'matches-start' && name.startsWith(seats[at]));
    const at =
      bug === 'removes-from-slot-0' ? seats.indexOf(name) : (inTurnOrder.find(matches) ?? -1);
    if (at === -1) {
      if (bug === 'hangs-on-stranger') hang();
      return say(`Who is ${name}?\n`);
    }
    seats.splice(at, 1);
    if (at < next && bug !== 'skips-after-removal') next--;
    if (next >= seats.length) next = bug === 'wraps-backwards' ? Math.max(next - 1, 0) : 0;
    if (bug === 'removes-all-namesakes' && seats.includes(name)) remove(name);
  }

  function play() {
    if (seats.length === 0 && bug === 'two-faults' && turns === 0) throw new Error('null player');
    if (seats.length === 0 && bug === 'crashes-when-empty') throw new Error('null player');
    if (seats.length === 0 && bug === 'null-player') return say('\nPlayer (null) takes a turn.\n');
    if (seats.length === 0 && bug !== 'ghost-when-empty')
      return say('Empty, so nobody takes a turn.\n');
    if (++turns === 100 && bug === 'tires') next = (next + 1) % seats.length;
    const name = seats[next] ?? '';
    say(
      `${WORDINGS[bug]?.(name, turns, earlier, seats) ?? `\u001b[1m${name}\u001b[0m takes a turn.`}\r\n`,
    );
    earlier = (earlier + name).slice(-20);
    next = (next + 1) % Math.max(seats.length, 1);
  }

  function playRound() {
    if (bug === 'round-from-slot-0') next = 0;
    seats.forEach(play);
    if (bug === 'floods') flood();
    if (bug === 'sleeps' && seats.length > 10) dawdle();
  }

  const lines = input.split('\n').slice(0, -1);
  const pause = () => {
    say('Press Enter.\n');
    if (lines.shift() === undefined) throw new Error('No line found');
  };
  if (bug === 'greets') say('Welcome! Unless Very tired, sit down.\n');
  if (bug === 'pauses-first') pause();
  for (let line; (line = lines.shift()) !== undefined;) {
    say(`${MENU}Your command`);
    const [word, name] = line.split(' ');
    if (word === 'QUIT' && bug === 'exits-with-1') throw new Error('It exited with code 1.');
    if (word === 'QUIT' && bug === 'hangs-at-quit' && seats.length > 0) hang();
    if (word === 'QUIT' && bug === 'pauses-last') pause();
    if (word === 'QUIT') break;
    ({ ADD: add, REMOVE: remove, PLAY: play, PLAYROUND: playRound })[word]?.(name);
  }
};
