import { ByteDecoder } from './byte-decoder.js';
import { FileError } from './file-error.js';

const WORKBOOK_SIGNATURES: readonly (readonly number[])[] = [
  [0x50, 0x4b, 0x03, 0x04], // a zip archive: .xlsx, .ods, .numbers
  [0xd0, 0xcf, 0x11, 0xe0], // .xls
];

/** A whole file as text. */
export function fileText(bytes: Uint8Array, maxBytes: number): string {
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, at) => bytes[at] === byte))) {
    throw FileError.of(
      'This is a workbook (such as .xlsx) or a zip, not text. In the spreadsheet, choose File > Save As > CSV UTF-8.',
    );
  }
  if (bytes.length > maxBytes) {
    throw FileError.of(`The file is over the limit of ${maxBytes / 2 ** 20} MiB; shorten it.`);
  }
  return new ByteDecoder().decode(bytes, true);
}
