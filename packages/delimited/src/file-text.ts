import { ByteDecoder } from './byte-decoder.js';
import { FileError } from './file-error.js';
import { refuseWorkbook } from './workbook.js';

/** A whole file as text. Throws a `FileError` if it is not text, or is too large. */
export function fileText(bytes: Uint8Array, maxBytes: number): string {
  refuseWorkbook(bytes);
  if (bytes.length > maxBytes) {
    throw FileError.of(`The file is over the limit of ${maxBytes / 2 ** 20} MiB; shorten it.`);
  }
  return new ByteDecoder().decode(bytes, true);
}
