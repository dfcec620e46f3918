import { serveBlocks } from '../../console/simulating/block-player.js';
import { simulationOf } from './matchup.js';

serveBlocks(simulationOf);
