import { describeFindingIn, FileError, type Finding } from '@parlor/input';
import { showNotice, type Notice } from './notice.js';

/** Hands a file's bytes to `use`, and shows what it finds in the terminal's words. */
export async function loadFile(
  file: File,
  maxBytes: number,
  use: (bytes: Uint8Array, remark: (finding: Finding) => void) => Notice,
): Promise<void> {
  const remarks: Finding[] = [];
  const describe = (finding: Finding): string => describeFindingIn(file.name, finding);
  try {
    const done = use(await readUntilPast(maxBytes, file), (finding) => remarks.push(finding));
    showNotice({ ...done, lines: [...done.lines, ...remarks.map(describe)] });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    showNotice({ isError: true, lines: [...remarks, ...error.faults].map(describe) });
  }
}

/** One byte past the limit is enough for a refusal. */
async function readUntilPast(maxBytes: number, file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
  } catch {
    throw FileError.of('The browser cannot read it. It may be a folder, or have been moved.');
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers fetch the address only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
