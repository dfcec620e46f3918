import { expect, test } from 'vitest';
import { TEST_PLAN } from './plan.js';

test.each(Object.entries(TEST_PLAN))(
  'the reflection’s case "%s"',
  (_name, { expected, observe }) => {
    expect(observe()).toBe(expected);
  },
);
