import { ByteDecoder } from './byte-decoder.js';
import { FileError } from './file-error.js';

const SIGNATURES: readonly (readonly number[])[] = [
  [0x50, 0x4b, 0x03, 0x04], // a zip archive: .xlsx, .ods, .numbers, .docx
  [0xd0, 0xcf, 0x11, 0xe0], // .xls, .doc
];

/** Throws a `FileError` if a file starts as a spreadsheet's or word processor's own files do. */
export function refuseWorkbook(start: Uint8Array): void {
  if (!SIGNATURES.some((signature) => signature.every((byte, at) => start[at] === byte))) return;
  throw FileError.of(
    'This is a workbook (such as .xlsx) or a document, not plain text. In its program, choose File > Save As > CSV UTF-8, or plain text.',
  );
}

/** A whole file as text. Throws a `FileError` if it is not text, or is too large. */
export function fileText(bytes: Uint8Array, maxBytes: number): string {
  refuseWorkbook(bytes);
  if (bytes.length > maxBytes) {
    const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KiB` : `${maxBytes / 2 ** 20} MiB`;
    throw FileError.of(`The file is over the limit of ${limit}; shorten it.`);
  }
  return new ByteDecoder().decode(bytes, true);
}
