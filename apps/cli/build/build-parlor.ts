import { join } from 'node:path';
import { bundle, ROOT } from './bundle.js';

await bundle({
  entry: join(ROOT, 'apps/cli/src/parlor.ts'),
  folder: join(ROOT, 'apps/cli/dist'),
  packages: 'source',
});
