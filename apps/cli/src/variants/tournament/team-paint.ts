import type { Team } from '@parlor/tournament';
import { style } from '../../console/terminal/style.js';

export const TEAM_PAINT: Readonly<Record<Team, (text: string) => string>> = {
  A: style.cyan,
  B: style.magenta,
};
