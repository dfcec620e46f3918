import { jumanjiSimulation } from '@parlor/jumanji';
import { serveBlocks } from '../../console/simulating/block-player.js';

serveBlocks(jumanjiSimulation);
