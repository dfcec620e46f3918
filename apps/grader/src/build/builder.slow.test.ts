import { expect, test } from 'vitest';
import { newFolder } from '../../test/files.js';
import { Builder, scratchIn } from './builder.js';

const HUNGRY = { file: process.execPath, args: ['-e', 'setTimeout(() => {}, 20_000)'] };

test.runIf(process.platform === 'linux')(
  'a compiler that meets our cap on memory is no fault of the student’s',
  async () => {
    const limits = { minutes: 1, mebibytes: { build: 1, program: 1 } };
    const builder = new Builder(scratchIn(newFolder()), { toolbox: {}, limits });
    await expect(builder.step(HUNGRY)).rejects.toMatchObject({
      obstacle: 'our limit or fault',
      message: 'Its build was stopped. It used over 1 MiB of memory.',
    });
    expect(await builder.step(HUNGRY, { isOptional: true })).toMatchObject({ isOk: false });
  },
);
