import { once } from 'node:events';
import { afterAll } from 'vitest';
import { start } from '../../cli/test/helpers/run.js';

const { child: server } = start(['web', '--port', '0'], [], { timeout: 0 });
afterAll(() => server.kill());

/** Where the built app is served. */
export const [origin] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
