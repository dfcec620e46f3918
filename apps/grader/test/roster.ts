import { fillRoster } from '../src/reports/upload.js';
import { readRoster } from '../src/submissions/roster.js';

/** Makes marks from one site, or with no id from none. */
export const marksFrom = (site) => (name, id, points) => ({
  name,
  label: name,
  id,
  site: id === null && !name.includes('group') ? null : site,
  points,
  outOf: 100,
  comment: '',
  latePenalty: 0,
});

export const rosterOf = (lines, asked) =>
  readRoster(Buffer.from(lines.join('\r\n')), { assignment: 'circle', asked });

/** The lines of upload.csv, and the warnings. */
export function fill(lines, marks, asked) {
  const { text, warnings } = fillRoster(rosterOf(lines, asked), marks);
  return { lines: text.trim().split('\r\n'), warnings };
}
