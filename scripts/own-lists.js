// The test file for the lists, queues and stacks that contract.js was given.
import { describeCircleList } from '@parlor/circle-contract/suite';
import { describeQueue, describeStack } from '@parlor/tournament/suite';
import { basename } from 'node:path';
import { test } from 'vitest';
import { contractOf, lackOf } from './contracts.js';

const SUITES = { CircleList: describeCircleList, Queue: describeQueue, Stack: describeStack };

const isClass = (value) => /^class\b/.test(String(value));

for (const file of JSON.parse(process.env.PARLOR_LISTS)) {
  const exported = await import(file);
  // A test file calls the suite itself.
  if (/\.test\.\w+$/.test(file)) continue;

  const makers = Object.entries(exported).filter(
    ([name, value]) =>
      typeof value === 'function' && /^default$|^CircleList$|(Queue|Stack)$/.test(name),
  );
  if (makers.length === 0) {
    throw new Error(
      `${file} must export a class named CircleList, or one whose name ends in Queue or Stack, or by default a class or a function that makes one.`,
    );
  }
  // An adapter stands for whatever else its file exports.
  for (const [name, maker] of 'default' in exported
    ? makers.filter(([it]) => it === 'default')
    : makers) {
    const create = isClass(maker) ? (...args) => new maker(...args) : maker;
    const sample = create(3);
    const contract = contractOf(sample, `${basename(file)} ${maker.name}`);
    const title =
      makers.length > 1 && name !== 'default' ? `${basename(file)}: ${name}` : basename(file);
    const lack = lackOf(sample, contract, basename(file));
    if (!lack) SUITES[contract](title, create);
    else {
      test(`${title} has the members of a ${contract}`, () => {
        // vitest would print an error's message twice.
        process.stderr.write(`\n${lack}\n\n`);
        throw Object.assign(new Error('Some are missing: see above.'), { stack: '' });
      });
    }
  }
}
