import { describeFindingIn, FileError, listWords, type Finding } from '@parlor/input';
import { showNotice, type Notice } from './notice.js';

/** How much of a file is enough to tell its type. */
const START_BYTES = 4096;

/** A type of file that Parlor opens. */
export interface FileType {
  /** In a sentence: "a deck". */
  readonly name: string;
  readonly maxBytes: number;
  /** How much the start of a file looks like this type. It tells whose faults to show. */
  readonly likeness: (start: string, name: string) => number;
  /** Whether even a blank file would load. Then only one with some likeness is tried. */
  readonly takesBlank?: boolean;
  /** Takes the file, or throws a `FileError` and changes nothing. */
  readonly load: (bytes: Uint8Array, remark: (finding: Finding) => void, name: string) => Notice;
}

/** A likeness for a table: how often its words come. */
export function countOf(words: readonly string[]): FileType['likeness'] {
  const pattern = new RegExp(`\\b(${words.join('|')})\\b`, 'gi');
  return (start) => start.match(pattern)?.length ?? 0;
}

/** Hands a file to the type that takes it, and shows what came of that. */
export async function loadFile(file: File, types: readonly FileType[]): Promise<void> {
  const describe = (finding: Finding): string => describeFindingIn(file.name, finding);
  const refuse = (faults: readonly Finding[]): void =>
    showNotice({ isError: true, lines: faults.map(describe) });

  // One byte past the limit is enough for a refusal.
  const limit = Math.max(...types.map(({ maxBytes }) => maxBytes)) + 1;
  const buffer = await file
    .slice(0, limit)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer)
    return refuse([fault('The browser cannot read it. It may be a folder, or have been moved.')]);

  const bytes = new Uint8Array(buffer);
  const refusals: Failure[] = [];
  for (const { type, likeness } of likeliestFirst(types, bytes, file.name)) {
    const remarks: Finding[] = [];
    try {
      const done = type.load(bytes, (finding) => remarks.push(finding), file.name);
      const isBrief = done.isBrief && remarks.length === 0;
      return showNotice({ isBrief, lines: [...done.lines, ...remarks.map(describe)] });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      refusals.push({ likeness, findings: [...remarks, ...error.faults] });
    }
  }
  refuse(likeliestFaults(refusals, types));
}

/** Why one type did not take a file. */
interface Failure {
  readonly likeness: number;
  readonly findings: readonly Finding[];
}

function likeliestFirst(
  types: readonly FileType[],
  bytes: Uint8Array,
  name: string,
): { type: FileType; likeness: number }[] {
  // Without its zero bytes, UTF-16 shows its plain words too.
  const start = new TextDecoder().decode(bytes.subarray(0, START_BYTES)).replaceAll('\0', '');
  return types
    .map((type) => ({ type, likeness: type.likeness(start, name) }))
    .filter(({ type, likeness }) => likeness > 0 || !type.takesBlank)
    .sort((one, other) => other.likeness - one.likeness);
}

function likeliestFaults(
  refusals: readonly Failure[],
  types: readonly FileType[],
): readonly Finding[] {
  const [likeliest] = refusals;
  if (likeliest && likeliest.likeness > 0) return likeliest.findings;
  // A fault that several types find in the whole file, such as being a workbook, is worth telling.
  const ofWhole = refusals.flatMap(({ findings }) => findings.filter(({ line }) => !line));
  const shared = ofWhole.find(
    ({ message }, at) => ofWhole.findIndex((other) => other.message === message) < at,
  );
  return [shared ?? fault(`This is not ${listWords(types.map(({ name }) => name))}.`)];
}

function fault(message: string): Finding {
  return { severity: 'error', message };
}
