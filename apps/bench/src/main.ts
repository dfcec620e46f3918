import { availableParallelism, cpus } from 'node:os';
import { againstCompiling, gradingAgainstCompiling, twoJobs } from './check-race.js';
import { advancingTheArray, advancingTheRing, longScript, startUp } from './circle-races.js';
import { allTests, firstStart } from './first-minute.js';
import { againstBoardgameIo } from './jumanji-race.js';
import { bestRates, type Race } from './race.js';
import {
  againstCpp,
  bestOrder,
  duelOdds,
  HOUSES,
  twoThreads,
  underHouseRules,
} from './tournament-races.js';

const RACES = new Map<string, () => Race>([
  ['simulate', againstCpp],
  ...HOUSES.map((house) => [house, (): Race => underHouseRules(house)] as const),
  ['threads', twoThreads],
  ['jumanji', againstBoardgameIo],
  ['array', advancingTheArray],
  ['linked', advancingTheRing],
  ['script', longScript],
  ['odds', duelOdds],
  ['best', bestOrder],
  ['check', againstCompiling],
  ['grade', gradingAgainstCompiling],
  ['jobs', twoJobs],
  ['start', startUp],
  ['first', firstStart],
  ['test', allTests],
]);

const chosen = process.argv.slice(2);
if (chosen.some((name) => !RACES.has(name))) {
  console.error(`Error: Name any of these rows, or none for all: ${[...RACES.keys()].join(' ')}`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
for (const [name, setUp] of RACES) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  try {
    if (!report(name, setUp())) process.exitCode = 1;
  } catch (error) {
    console.error(`Error: ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

/** Runs a race and prints it. Gives whether the target was met. */
function report(name: string, race: Race): boolean {
  const { title, unit, target } = race;
  console.log(`\n${name}: ${title}`);
  const [rates, isTimed] = [bestRates(race), target && 'time' in target];
  for (const side of ['ours', 'theirs'] as const) {
    const figure = isTimed
      ? `${(1000 / rates[side]).toFixed(1)} ms`
      : `${Number(rates[side].toPrecision(3)).toLocaleString('en-US')} ${unit} a second`;
    console.log(`  ${race[side].name.padEnd(30)}${figure}`);
  }

  const ratio = isTimed ? rates.theirs / rates.ours : rates.ours / rates.theirs;
  if (!target) {
    console.log(`  ${ratio.toFixed(2)}× its rate`);
    return true;
  }
  const isMet = 'time' in target ? ratio <= target.time : ratio >= target.rate;
  const aim =
    'time' in target
      ? `time; the target is at most ${target.time}`
      : `rate; the target is at least ${target.rate}`;
  console.log(`  ${ratio.toFixed(2)}× its ${aim}×: ${isMet ? 'met' : 'MISSED'}`);
  return isMet;
}
