import {
  HouseRules,
  tournamentSimulation,
  type Fighter,
  type RuleSettings,
} from '@parlor/tournament';
import { serveBlocks } from '../../console/simulating/block-player.js';

serveBlocks(({ lineup, settings }: { lineup: readonly Fighter[]; settings: RuleSettings }) => {
  const rules = new HouseRules(settings);
  return tournamentSimulation(lineup.map(rules.createCharacter), rules);
});
