// The test file for the lists that contract.js was given.
import { describeCircleList } from '@parlor/circle-contract/suite';
import { basename } from 'node:path';

const isClass = (value) => /^class\b/.test(String(value));

for (const file of JSON.parse(process.env.PARLOR_LISTS)) {
  const exported = await import(file);
  // A test file calls the suite itself.
  if (/\.test\.\w+$/.test(file)) continue;

  const list = exported.default ?? exported.CircleList;
  if (typeof list !== 'function') {
    throw new Error(
      `${file} must export a class named CircleList, or by default a class or a function of the capacity.`,
    );
  }
  describeCircleList(basename(file), isClass(list) ? (capacity) => new list(capacity) : list);
}
