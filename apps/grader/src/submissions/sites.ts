import { CANVAS } from './canvas.js';
import { MOODLE } from './moodle.js';
import type { Site, SiteName } from './site.js';

export const SITES: readonly Site[] = [CANVAS, MOODLE];

export function siteNamed(name: string | null | undefined): Site | undefined {
  return SITES.find((site) => site.name === name);
}

export function readSiteName(
  name: string,
  knownIds: ReadonlySet<string> = new Set(),
): SiteName | undefined {
  const readings = SITES.flatMap((site) => site.readName(name.normalize(), knownIds) ?? []);
  // A site's part comes first, and the student's own may look like anything.
  return readings.sort((one, other) => one.ownName.length - other.ownName.length).at(-1);
}
