// A folder of marks, read with no download at hand. `parlor grade` or a spreadsheet may change it at any time.
import { quotePath } from '@parlor/input';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadAssignment } from '../assignment.js';
import type { AllowedNames } from '../marks/by-hand-table.js';
import { BY_HAND } from '../marks/decisions.js';
import { assignmentOf } from '../marks/format-1.js';
import type { ClassSettings } from '../marks/mark-sheet.js';
import { digestOf, ownFile, type OutFolder } from '../marks/out-folder.js';
import { ROSTER, type StudentRecord } from '../marks/record.js';
import { recallRun, Records } from '../marks/records.js';
import { readRoster, type Roster } from '../submissions/roster.js';
import { GradingError } from '../support/errors.js';

/** All that the last run of `parlor grade` left. */
export interface LastRun extends ClassSettings, AllowedNames {
  readonly records: ReadonlyMap<string, StudentRecord>;
  readonly roster: Roster | undefined;
  readonly isUnfinished: boolean;
}

export class GradedFolder {
  #last?: { readonly version: string; readonly run: LastRun };

  constructor(
    readonly out: OutFolder,
    readonly load: LoadAssignment,
  ) {}

  /** Changes whenever a mark may have. */
  get version(): string {
    return this.#gradedVersion + this.#versionOf([BY_HAND, ownFile('review')]);
  }

  /** Throws a `GradingError`. */
  async lastRun(): Promise<LastRun> {
    const version = this.#gradedVersion;
    if (this.#last?.version !== version) this.#last = { version, run: await this.#read() };
    return this.#last.run;
  }

  async #read(): Promise<LastRun> {
    const { out } = this;
    const run = recallRun(out);
    if (!run)
      throw new GradingError(
        `${quotePath(out.path)} has no marks in it. Give the folder that parlor grade had as --out.`,
      );
    if (!('format' in run)) {
      const assignment = await this.load(assignmentOf(run), {});
      await out.locked('run', (held) => Records.open(held, assignment));
      return this.#read();
    }
    const flags = Object.fromEntries(run.switches.map((name) => [name, true]));
    const assignment = await this.load(run.assignment, flags);
    const { byStem: records } = await Records.open(out, assignment);
    const { text, asked } = out.recall('roster', ROSTER) ?? {};
    return {
      ...run,
      assignment,
      records,
      stems: [...records.keys()],
      rubric: { ...assignment.rubric, ...run.rubric },
      roster: text
        ? readRoster(Buffer.from(text), { assignment: assignment.id, asked })
        : undefined,
    };
  }

  get #gradedVersion(): string {
    const marks = this.out.namesIn('marks').map((stem) => `marks/${stem}`);
    return this.#versionOf(['run', 'roster', ...marks].map(ownFile));
  }

  #versionOf(names: readonly string[]): string {
    const stamps = names.map((name) => {
      const stats = statSync(join(this.out.path, name), { throwIfNoEntry: false });
      return [name, stats?.ino, stats?.mtimeMs, stats?.size];
    });
    return digestOf(JSON.stringify(stamps)).slice(0, 12);
  }
}
