// Everyone's feedback in one zip, named so that their course site hands it out.
import { zipSync } from 'fflate';
import type { Mark } from '../marks/mark.js';
import type { Roster } from '../submissions/roster.js';
import type { Delivery, Person } from '../submissions/site.js';
import { siteNamed } from '../submissions/sites.js';
import { groupBy } from '../support/group-by.js';
import { asFileOf, UNDATED } from './as-file.js';
import { matchPeople } from './match-people.js';
import { inWords } from './upload.js';

export interface FeedbackZip {
  /** None if nobody can be sent a file. */
  readonly bytes: Uint8Array | undefined;
  /** Whoever cannot get a file this way, and why. */
  readonly warnings: readonly string[];
}

/** Each file of the last zip, by name. A PDF takes milliseconds, which add up when one edit in a class of 500 is written. */
export type Packed = Map<string, { readonly text: string; readonly bytes: Uint8Array }>;

export async function zipFeedback(
  feedback: ReadonlyMap<Mark, string>,
  roster: Roster | undefined,
  packed: Packed,
): Promise<FeedbackZip> {
  const marks = [...feedback.keys()];
  const site = roster?.site ?? marks.find((mark) => mark.site)?.site;
  if (!site) return { bytes: undefined, warnings: [] };

  const matches = roster && matchPeople(roster, marks).matches;
  const files: Record<string, Uint8Array> = {};
  const missed: { name: string; whyNot: string }[] = [];
  for (const [mark, text] of feedback) {
    const delivery = deliveryOf(mark, site, matches?.get(mark));
    if ('whyNot' in delivery) {
      missed.push({ name: mark.label, ...delivery });
      continue;
    }
    for (const name of delivery.names) {
      const last = packed.get(name);
      files[name] = last?.text === text ? last.bytes : await asFileOf(delivery.kind, text);
      packed.set(name, { text, bytes: files[name] });
    }
  }
  return {
    bytes: Object.keys(files).length > 0 ? zipSync(files, UNDATED) : undefined,
    warnings: groupBy(missed, ({ whyNot }) => whyNot).flatMap(([whyNot, about]) =>
      inWords({ text: `feedback.zip has no file for some, as ${whyNot}. They are`, about }),
    ),
  };
}

function deliveryOf(mark: Mark, site: string, people: readonly Person[] | undefined): Delivery {
  const own = mark.site === site && siteNamed(site);
  return own ? own.feedbackFilesFor(mark, people) : { whyNot: `their work is not from ${site}` };
}
