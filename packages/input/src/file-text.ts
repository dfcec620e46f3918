import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './file-error.js';

const SIGNATURES: readonly (readonly number[])[] = [
  [0x50, 0x4b, 0x03, 0x04], // a zip archive: .xlsx, .ods, .numbers, .docx
  [0xd0, 0xcf, 0x11, 0xe0], // .xls, .doc
];

/** What decoding leaves of another encoding: U+FFFD, or the zero bytes of UTF-16 with no mark. */
export const MISREAD: RegExp = /[\ufffd\0]/;

/** Throws a `FileError` if a file starts as a spreadsheet's or word processor's own files do. */
export function refuseWorkbook(start: Uint8Array): void {
  if (!SIGNATURES.some((signature) => signature.every((byte, at) => start[at] === byte))) return;
  throw FileError.of(
    'This is a workbook (such as .xlsx) or a document, not plain text. In its program, choose File > Save As > CSV UTF-8, or plain text.',
  );
}

export function notUtf8(line: number): FileError {
  return FileError.of(
    'This line is not UTF-8, so its letters cannot be known. Save the file as UTF-8: in a spreadsheet, as "CSV UTF-8" or "Unicode Text".',
    line,
  );
}

/** A whole file of UTF-8, or of UTF-16 with a byte order mark. Throws a `FileError` for any other, or if it is too large. */
export function fileText(bytes: Uint8Array, maxBytes: number): string {
  refuseWorkbook(bytes);
  if (bytes.length > maxBytes) {
    const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KiB` : `${maxBytes / 2 ** 20} MiB`;
    throw FileError.of(`The file is over the limit of ${limit}; shorten it.`);
  }
  const text = legacyHookDecode(bytes);
  const at = text.search(MISREAD);
  if (at !== -1) throw notUtf8(text.slice(0, at).split(/\r\n?|\n/).length);
  return text;
}
