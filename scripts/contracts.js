// Which contract someone's class is meant to keep, and what it lacks for that.

/** Each member, as an adapter would write it. */
const CONTRACTS = {
  CircleList: {
    capacity: 'capacity: checkCapacity(capacity)',
    size: 'get size() { return /* how many mine holds */; }',
    add: "add(item) { /* seat item next, or throw new CircleListError('FULL') */ }",
    advance:
      "advance() { /* give the next and pass the turn on, or throw new CircleListError('EMPTY') */ }",
    removeFirst:
      'removeFirst(matches) { /* remove and give the soonest item for which matches(item) */ }',
    clear: 'clear() { /* remove every item */ }',
    '[Symbol.iterator]': '*[Symbol.iterator]() { /* yield each item, the next first */ }',
  },
  Queue: {
    size: 'get size() { return /* how many mine holds */; }',
    enqueue: 'enqueue(item) { /* add item at the back */ }',
    dequeue: 'dequeue() { /* remove and give the front, or throw */ }',
    peek: 'peek() { /* give the front, or throw */ }',
    '[Symbol.iterator]': '*[Symbol.iterator]() { /* yield each item, the front first */ }',
  },
  Stack: {
    size: 'get size() { return /* how many mine holds */; }',
    push: 'push(item) { /* put item on top */ }',
    pop: 'pop() { /* remove and give the top, or throw */ }',
    '[Symbol.iterator]': '*[Symbol.iterator]() { /* yield each item, the top first */ }',
  },
};

const accessOf = (member) => (member.startsWith('[') ? member : `.${member}`);
const isFigure = (member) => ['size', 'capacity'].includes(member);

function has(sample, member) {
  const value = sample?.[member.startsWith('[') ? Symbol.iterator : member];
  return typeof value === (isFigure(member) ? 'number' : 'function');
}

/** By the members that only one contract has, and failing that by what it is called. */
export function contractOf(sample, name) {
  if (has(sample, 'advance') || has(sample, 'removeFirst')) return 'CircleList';
  if (has(sample, 'enqueue') || /queue/i.test(name)) return 'Queue';
  return has(sample, 'pop') || /stack/i.test(name) ? 'Stack' : 'CircleList';
}

/** One message for all that is missing, with an adapter to fill in. Nothing if none is. */
export function lackOf(sample, contract, file) {
  const members = Object.keys(CONTRACTS[contract]);
  const missing = members.filter((member) => !has(sample, member));
  if (missing.length === 0) return undefined;

  const isCircle = contract === 'CircleList';
  const passedOn = (member) =>
    isFigure(member)
      ? `get ${member}() { return mine.${member}; }`
      : `${member}: mine${accessOf(member)}.bind(mine)`;
  const lines = members.map((member) =>
    missing.includes(member) ? CONTRACTS[contract][member] : passedOn(member),
  );
  return `${file} lacks these members of a ${contract}: ${missing.join(', ')}.
Add them, or keep your own names and test an adapter. Fill this in, as adapter.ts:

${isCircle ? "import { checkCapacity, CircleListError } from '@parlor/circle-contract';\n" : ''}import { ${sample?.constructor.name} } from './${file.replace(/\.ts$/, '.js')}';

export default function adapt(${isCircle ? 'capacity: number' : ''}) {
  const mine = new ${sample?.constructor.name}(${isCircle ? 'capacity' : ''});
  return {
${lines.map((line) => `    ${line},`).join('\n')}
  };
}

A finished adapter is in docs/library.md.`;
}
