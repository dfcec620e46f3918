import { CircleList as ArrayList } from '@parlor/circle-array';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import Denque from 'denque';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Checked, Race, Side } from './race.js';

const SEATS = Array.from({ length: 20 }, (_, at) => ({ seat: at + 1 }));
const TURNS = 20_000_000;

type Seat = (typeof SEATS)[number];

// Each loop is written out, so that V8 sees only one kind of list at its call.
export function advancingTheArray(): Race {
  const list = new ArrayList<Seat>(SEATS.length);
  SEATS.forEach((seat) => list.add(seat));
  return againstDenque('circle-array', () => {
    let sum = 0;
    for (let turn = 0; turn < TURNS; turn++) sum += list.advance().seat;
    return sum;
  });
}

export function advancingTheRing(): Race {
  const list = new LinkedList<Seat>(SEATS.length);
  SEATS.forEach((seat) => list.add(seat));
  return againstDenque('circle-linked', () => {
    let sum = 0;
    for (let turn = 0; turn < TURNS; turn++) sum += list.advance().seat;
    return sum;
  });
}

const QUEUE = new Denque(SEATS);

function sumByShiftAndPush(): number {
  let sum = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    const next = QUEUE.shift() as Seat;
    QUEUE.push(next);
    sum += next.seat;
  }
  return sum;
}

function againstDenque(name: string, sumSeats: () => number): Race {
  const theirs = summing('denque, shift and push', sumByShiftAndPush);
  const ours = summing(name, sumSeats);
  return {
    title: 'Advancing 20 players',
    unit: 'turns',
    ours,
    theirs,
    target: { rate: 1 },
    rounds: 10,
  };
}

function summing(name: string, sumSeats: () => number): Side {
  return {
    name,
    run(): Checked {
      const sum = sumSeats();
      return () => {
        assert.equal(sum, (TURNS * (SEATS.length + 1)) / 2);
        return TURNS;
      };
    },
  };
}

const TEN_COMMANDS =
  'ADD Ann,ADD Bob,ADD Cy,PLAY,PLAY,PLAYROUND,REMOVE Bob,PLAY,REMOVE Ann,REMOVE Cy';
const THEIR_TURNS = ['Cy', 'Bob', 'Ann', 'Cy', 'Bob', 'Ann'];

export function longScript(): Race {
  const repeats = 100_000;
  const script = `${TEN_COMMANDS.replaceAll(',', '\n')}\n`.repeat(repeats);
  const replies = THEIR_TURNS.map((name) => `${name} takes a turn.\n`).join('');
  const file = join(SCRATCH, 'script.txt');
  writeFileSync(file, script);
  const echo = [process.execPath, inRepo('apps/bench/echo.js'), file] as const;
  return {
    title: 'A circle script of a million commands',
    unit: 'lines',
    ours: wholeProcess(
      'parlor circle',
      parlor('circle', file),
      printing(replies.repeat(repeats), 1e6),
    ),
    theirs: wholeProcess('readline, echoing', echo, printing(script, 1e6)),
    rounds: 5,
  };
}

export function startUp(): Race {
  return {
    title: 'Starting on empty input',
    unit: 'runs',
    ours: wholeProcess('parlor circle', parlor('circle'), printing('', 1)),
    theirs: wholeProcess('node -e 0', [process.execPath, '-e', '0'], printing('', 1)),
    target: { time: 2 },
    rounds: 40,
  };
}

function printing(expected: string, units: number): (output: string) => number {
  return (output) => {
    assert.ok(output === expected, `The output is wrong. It starts: ${output.slice(0, 100)}`);
    return units;
  };
}
