const LF = 0x0a;
const CR = 0x0d;
const NO_BYTES = new Uint8Array();

// Far longer than any line that is accepted, so it does not matter how such a line is decoded.
const MAX_HELD_BYTES = 64 * 1024;

/** Turns UTF-8, UTF-16 or Windows-1252 into text, a chunk at a time, without being told which. */
export class ByteDecoder {
  #held: Uint8Array = NO_BYTES;
  #utf16: InstanceType<typeof TextDecoder> | undefined;
  #isAtStart: boolean = true;

  /** The text that `chunk` completes. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = concatenate(this.#held, chunk);
    this.#held = NO_BYTES;

    if (this.#isAtStart) {
      // Three bytes tell the encoding. A shorter line must not wait: its writer may want a reply.
      if (bytes.length < 3 && !isLast && endOfLastLine(bytes) === 0) {
        this.#held = new Uint8Array(bytes);
        return '';
      }
      this.#isAtStart = false;
      const utf16 = utf16Encoding(bytes);
      if (utf16) this.#utf16 = new TextDecoder(utf16);
      if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
    }
    if (this.#utf16) return this.#utf16.decode(bytes, { stream: !isLast });

    let end = endOfLastLine(bytes);
    if (isLast || bytes.length - end > MAX_HELD_BYTES) end = bytes.length;
    this.#held = new Uint8Array(bytes.subarray(end));
    return decodeUtf8OrLegacy(bytes.subarray(0, end));
  }
}

/** Known by its byte order mark, or by the zero byte in a first character from ASCII. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function endOfLastLine(bytes: Uint8Array): number {
  return Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
}

function concatenate(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

const FILLED_LINE = /[^\r\n]+/g;

// The gaps are rare letters that Windows-1252 pairs such as É’ and ß“ spell by accident.
const SIGN_OF_UTF8 = /[^\p{ASCII}\u0180-\u036e\u0700-\u08ff\ufffd]/u;
const U_FFFD_AS_LEGACY = 'ï¿½';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Decodes whole lines as UTF-8, or else as Windows-1252. Each line is judged alone, because files
 * get pasted together. A line of damaged UTF-8 keeps its U+FFFD, so that it is refused later.
 */
function decodeUtf8OrLegacy(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;

  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1 and loses the curly quotes.
  const legacyText = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  if (!isUtf8(text, legacyText)) return legacyText;

  const legacyLines = legacyText.matchAll(FILLED_LINE);
  return text.replace(FILLED_LINE, (line) => {
    const legacyLine = legacyLines.next().value?.[0] ?? line;
    return isUtf8(line, legacyLine) ? line : legacyLine;
  });
}

function isUtf8(asUtf8: string, asLegacy: string): boolean {
  return SIGN_OF_UTF8.test(asUtf8) || asLegacy.includes(U_FFFD_AS_LEGACY);
}
