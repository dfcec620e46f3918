// The yardstick for circle scripts: the plainest way to read lines and answer each.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

createInterface({ input: createReadStream(process.argv[2]) }).on('line', (line) => {
  process.stdout.write(`${line}\n`);
});
