import { testCircleMain } from '../../../test/test-circle-main.js';

testCircleMain(new URL('main.ts', import.meta.url));
