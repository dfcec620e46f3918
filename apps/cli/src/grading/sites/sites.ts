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
  // The last is Moodle's, which is surer: a file that it names may have numbers in it as Canvas's do.
  return SITES.flatMap((site) => site.readName(name.normalize(), knownIds) ?? []).at(-1);
}
