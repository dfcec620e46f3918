import { describeFindingIn, FileError, listWords, type Finding } from '@parlor/input';
import { createContext } from 'preact';
import { showNotice, type Notice } from './notice.js';
import type { TextFile } from './shelf/shelf.js';

/** How much of a file is enough to tell its kind. */
const START_BYTES = 4096;

/** A kind of file that Parlor opens. */
export interface FileKind {
  /** In a sentence: "a deck". */
  readonly name: string;
  readonly maxBytes: number;
  /** How much the start of a file looks like this kind. It tells whose faults to show. */
  readonly likeness: (start: string) => number;
  /** Takes the file, or throws a `FileError` and changes nothing. */
  readonly load: (bytes: Uint8Array, remark: (finding: Finding) => void, name: string) => Notice;
}

/** What every Open button and drop does with its file. */
export const OpenFile = createContext<(file: File) => Promise<void>>(() => Promise.resolve());

/** A likeness for a table: how often its words come. */
export function countOf(words: readonly string[]): FileKind['likeness'] {
  const pattern = new RegExp(`\\b(${words.join('|')})\\b`, 'gi');
  return (start) => start.match(pattern)?.length ?? 0;
}

/** Hands a file to the kind that takes it, and shows what came of that. */
export async function loadFile(file: File, kinds: readonly FileKind[]): Promise<void> {
  const describe = (finding: Finding): string => describeFindingIn(file.name, finding);
  const refuse = (faults: readonly Finding[]): void =>
    showNotice({ isError: true, lines: faults.map(describe) });

  // One byte past the limit is enough for a refusal.
  const limit = Math.max(...kinds.map(({ maxBytes }) => maxBytes)) + 1;
  const buffer = await file
    .slice(0, limit)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer)
    return refuse([fault('The browser cannot read it. It may be a folder, or have been moved.')]);

  const bytes = new Uint8Array(buffer);
  const refusals: Refused[] = [];
  for (const { kind, likeness } of likeliestFirst(kinds, bytes)) {
    const remarks: Finding[] = [];
    try {
      const done = kind.load(bytes, (finding) => remarks.push(finding), file.name);
      const isBrief = done.isBrief && remarks.length === 0;
      return showNotice({ isBrief, lines: [...done.lines, ...remarks.map(describe)] });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      refusals.push({ likeness, findings: [...remarks, ...error.faults] });
    }
  }
  refuse(likeliestFaults(refusals, kinds));
}

/** Why one kind did not take a file. */
interface Refused {
  readonly likeness: number;
  readonly findings: readonly Finding[];
}

function likeliestFirst(
  kinds: readonly FileKind[],
  bytes: Uint8Array,
): { kind: FileKind; likeness: number }[] {
  // Without its zero bytes, UTF-16 shows its plain words too.
  const start = new TextDecoder().decode(bytes.subarray(0, START_BYTES)).replaceAll('\0', '');
  return kinds
    .map((kind) => ({ kind, likeness: kind.likeness(start) }))
    .sort((one, other) => other.likeness - one.likeness);
}

function likeliestFaults(
  refusals: readonly Refused[],
  kinds: readonly FileKind[],
): readonly Finding[] {
  const [likeliest] = refusals;
  if (likeliest && likeliest.likeness > 0) return likeliest.findings;
  // A fault that several kinds find in the whole file, such as being a workbook, is worth telling.
  const ofWhole = refusals.flatMap(({ findings }) => findings.filter(({ line }) => !line));
  const shared = ofWhole.find(
    ({ message }, at) => ofWhole.findIndex((other) => other.message === message) < at,
  );
  return [shared ?? fault(`This is not ${listWords(kinds.map(({ name }) => name))}.`)];
}

function fault(message: string): Finding {
  return { severity: 'error', message };
}

export function download({ name, text }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers fetch the address only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
