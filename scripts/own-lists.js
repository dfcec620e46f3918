// The test file for the lists, queues and stacks that contract.js was given.
import { describeCircleList } from '@parlor/circle-contract/suite';
import { describeQueue, describeStack } from '@parlor/tournament/suite';
import { basename } from 'node:path';
import { describe, test } from 'vitest';
import { contractOf, lackOf } from './contracts.js';

const SUITES = { CircleList: describeCircleList, Queue: describeQueue, Stack: describeStack };

const isClass = (value) => /^class\b/.test(String(value));

for (const file of JSON.parse(process.env.PARLOR_LISTS)) {
  // A test file calls the suite itself. Vitest fails a group in which it does not.
  if (/\.test\.\w+$/.test(file)) describe(basename(file), async () => void (await import(file)));
  else describeExports(file, await import(file));
}

function describeExports(file, exported) {
  const makers = Object.entries(exported).filter(
    ([name, value]) =>
      typeof value === 'function' && /^default$|^CircleList$|(Queue|Stack)$/.test(name),
  );
  if (makers.length === 0) {
    throw new Error(
      `${file} must export a class named CircleList, or one whose name ends in Queue or Stack, or by default a class or a function that makes one.`,
    );
  }
  // An adapter is the default, and stands for whatever else of its kind the file exports.
  const adapted =
    makers.some(([name]) => name === 'default') && tryOut(exported.default, file).contract;
  for (const [name, maker] of makers) {
    const title =
      makers.length > 1 && name !== 'default' ? `${basename(file)}: ${name}` : basename(file);
    if (adapted && name.endsWith(adapted)) {
      if (maker !== exported.default) test.skip(`${title}, for which the default export stands`);
      continue;
    }
    const { create, sample, contract } = tryOut(maker, file);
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

function tryOut(maker, file) {
  const create = isClass(maker) ? (...args) => new maker(...args) : maker;
  const sample = create(3);
  return { create, sample, contract: contractOf(sample, `${basename(file)} ${maker.name}`) };
}
