// `parlor review`, but for its HTTP: shows a graded class, takes a person's edits, and keeps the files up to date.
import { Refusal } from '@parlor/input';
import type { LoadAssignment } from '../assignment.js';
import { BY_HAND, Decisions } from '../marks/decisions.js';
import { valueOf, type Edit } from '../marks/edit.js';
import type { LockListener } from '../marks/lock.js';
import { markOf, sheetOf } from '../marks/mark-sheet.js';
import type { Mark } from '../marks/mark.js';
import { digestOf, OutFolder } from '../marks/out-folder.js';
import { RUNS } from '../marks/record.js';
import type { Packed } from '../reports/feedback-zip.js';
import { matchPeople } from '../reports/match-people.js';
import { writeFiles } from '../reports/write-files.js';
import { GradingError } from '../support/errors.js';
import { realPathOf } from '../support/paths.js';
import { GradedFolder, type LastRun } from './graded-folder.js';
import { partViewOf } from './places.js';
import type { ClassView, EditResult, StudentView } from './views.js';
import { WorkFolder, type Served } from './work.js';

const UNFINISHED =
  'parlor grade did not finish, so students or their lateness may be missing. Your edits are kept. Give its command again, and the files will be written.';

export class Review {
  /** Stands for the folder. */
  readonly id: string;
  readonly #folder: GradedFolder;
  #written: { version?: string; fault?: string; warnings: readonly string[] } = { warnings: [] };
  /** What has been moved or removed since this began, which no later write would tell of again. */
  readonly #notices: string[] = [];
  readonly #packed: Packed = new Map();
  #lastEdit: Promise<unknown> = Promise.resolve();

  private constructor(folder: GradedFolder) {
    this.#folder = folder;
    this.id = digestOf(realPathOf(folder.out.path)).slice(0, 12);
  }

  /** Throws a `GradingError` if the folder has no marks, or by-hand.csv has a fault. */
  static async open(path: string, load: LoadAssignment, listener: LockListener): Promise<Review> {
    const folder = new GradedFolder(new OutFolder(path, listener), load);
    const review = new Review(folder);
    const run = await folder.lastRun();
    new Decisions(folder.out, run);
    // Only looking at an older release's folder leaves its files as they are.
    if (!folder.out.bytesOf(BY_HAND) && !run.isUnfinished) review.#written.version = folder.version;
    return review;
  }

  get version(): string {
    return this.#folder.version;
  }

  get warnings(): string[] {
    return [...this.#written.warnings, ...this.#notices];
  }

  /** `since` is the version that the page has. */
  async classView(since?: string): Promise<ClassView> {
    const { version, out } = this.#folder;
    const [{ fault }, { warnings }] = [this.#written, this];
    const isWritten = version === this.#written.version;
    const view = { folder: this.id, version, fault, isWritten, warnings };
    if (version === since) return view;
    const run = await this.#folder.lastRun();
    const sheet = sheetOf(run, run.records, new Decisions(out, run));
    const matches = run.roster ? matchPeople(run.roster, sheet.marks).matches : [];
    const people = Array.from(
      matches,
      ([{ stem }, theirs]) => [stem, theirs.map(({ name }) => name)] as const,
    );
    return { ...view, people, sheet: { ...sheet, marks: sheet.marks.map(withoutEvidence) } };
  }

  async studentView(stem: string): Promise<StudentView | undefined> {
    const [run, { out }] = [await this.#folder.lastRun(), this.#folder];
    const record = run.records.get(stem);
    if (!record) return undefined;
    const { handIn, checks, notes, skipped } = markOf(stem, record, run.rubric);
    const { files, sources } = new WorkFolder(out.path, stem).contents();
    return {
      stem,
      handIn,
      checks,
      notes,
      skipped,
      files,
      runs: out.recall(`runs/${stem}`, RUNS) ?? [],
      parts: run.rubric.byHand.map(({ name }) => partViewOf(name, run.assignment, files, sources)),
    };
  }

  async file(stem: string, path: string): Promise<Served | undefined> {
    const { records } = await this.#folder.lastRun();
    return records.has(stem) ? new WorkFolder(this.#folder.out.path, stem).serve(path) : undefined;
  }

  /** It is on the disk when this resolves as `saved`. Edits take their turns. */
  edit(edit: Edit): Promise<EditResult> {
    const result = this.#lastEdit.then(async () => {
      const run = await this.#folder.lastRun();
      return Decisions.change(this.#folder.out, run, (decisions) => apply(edit, run, decisions));
    });
    this.#lastEdit = result.catch(() => {});
    return result.catch((error: unknown) => {
      if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
      throw error;
    });
  }

  /** Brings grades.csv and the rest up to date, if they are not. Gives why it could not. */
  async writeFiles(): Promise<string | undefined> {
    if (this.version === this.#written.version) return undefined;
    try {
      await this.#folder.out.locked('run', async (out) => {
        const [version, run] = [this.version, await this.#folder.lastRun()];
        if (run.isUnfinished) throw new GradingError(UNFINISHED);
        const decisions = new Decisions(out, run);
        const sheet = sheetOf(run, run.records, decisions);
        const { warnings, notices } = await writeFiles(sheet, out, run.roster, this.#packed);
        this.#written = { version, warnings: [...decisions.warnings, ...warnings] };
        this.#notices.push(...notices);
      });
    } catch (error) {
      if (!(error instanceof GradingError)) throw error;
      this.#written = { warnings: this.#written.warnings, fault: error.message };
    }
    return this.#written.fault;
  }
}

async function apply(edit: Edit, run: LastRun, decisions: Decisions): Promise<EditResult> {
  const { stem, handIn, field, was } = edit;
  const record = run.records.get(stem);
  if (!record) throw new Refusal('This student is no longer in the folder.');
  const markNow = (): Mark => withoutEvidence(markOf(stem, record, run.rubric, decisions.on(stem)));
  const value = decisions.plainForm(edit);
  const mark = markNow();
  if (mark.handIn !== handIn || ![was, value].includes(valueOf(mark, field)))
    return { kind: 'clash', mark };
  await decisions.save(edit, value);
  return { kind: 'saved', mark: markNow() };
}

/** A large class's evidence would be megabytes, so the page asks for one student's at a time. */
function withoutEvidence(mark: Mark): Mark {
  const checks = mark.checks.map((check) => ({ ...check, reason: '', evidence: '' }));
  return { ...mark, checks, notes: [], skipped: [], uploads: [] };
}
