// A student's circle program, on an array and an index, with a bug planted in it. It is handed its
// ways to print, hang and flood, so that it can run within a test or as a process of its own.
const MENU = 'PLAY shows a line like: X takes a turn.\nPLAYROUND: each of you takes a turn.\n';

module.exports = function student(bug, input, { say, hang, flood }) {
  const capacity = { 'seats-19': 19, 'no-limit': Infinity }[bug] ?? 20;
  const seats = [];
  let next = 0;

  function add(name) {
    if (seats.length === capacity) return say('Full!\n');
    if (bug === 'refuses-namesakes' && seats.includes(name)) return;
    if (bug === 'joins-last') return seats.push(name);
    seats.splice(next, 0, name);
  }

  function remove(name) {
    const inTurnOrder = seats.map((_, at) => (next + at) % seats.length);
    const matches = (at) =>
      bug === 'matches-prefix' ? seats[at].startsWith(name) : seats[at] === name;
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
    if (seats.length === 0 && bug === 'crashes-when-empty') throw new Error('null player');
    if (seats.length === 0 && bug !== 'ghost-when-empty')
      return say('Empty, so nobody takes a turn.\n');
    say(`\u001b[1m${seats[next] ?? ''}\u001b[0m takes a turn.\r\n`);
    next = (next + 1) % Math.max(seats.length, 1);
  }

  function playRound() {
    if (bug === 'round-from-slot-0') next = 0;
    seats.forEach(play);
    if (bug === 'floods') flood();
  }

  for (const line of input.split('\n')) {
    say(`${MENU}Your command`);
    const [word, name] = line.split(' ');
    if (word === 'QUIT') break;
    ({ ADD: add, REMOVE: remove, PLAY: play, PLAYROUND: playRound })[word](name);
  }
};
