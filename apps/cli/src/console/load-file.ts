import { describeFindingIn, FileError, type Finding } from '@parlor/input';
import { Failure } from './failure.js';
import { readChunks } from './read-chunks.js';

/** Hands a file's bytes to `read`, and reports what it finds, under the file's name. */
export async function loadFile<Content>(
  path: string,
  maxBytes: number,
  read: (bytes: Uint8Array, remark: (finding: Finding) => void) => Content,
): Promise<Content> {
  const describe = (finding: Finding): string => describeFindingIn(path, finding);
  const bytes = await readUntilPast(maxBytes, path);
  try {
    return read(bytes, (finding) => process.stderr.write(`${describe(finding)}\n`));
  } catch (error) {
    throw error instanceof FileError ? new Failure(error.faults.map(describe).join('\n')) : error;
  }
}

/** Stops just past the limit, which is enough for a refusal, even of a file with no end. */
async function readUntilPast(maxBytes: number, path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of readChunks(path)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  return Buffer.concat(chunks);
}
