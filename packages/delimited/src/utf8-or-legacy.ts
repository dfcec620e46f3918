const FILLED_LINE = /[^\r\n]+/g;

// The gaps are rare letters that Windows-1252 pairs such as É’ and ß“ spell by accident.
const SIGN_OF_UTF8 = /[^\p{ASCII}\u0180-\u036e\u0700-\u08ff\ufffd]/u;
const U_FFFD_AS_LEGACY = 'ï¿½';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Decodes whole lines as UTF-8, or else as Windows-1252. Each line is judged alone, because files
 * get pasted together. A line of damaged UTF-8 keeps its U+FFFD, so that it is refused later.
 */
export function decodeUtf8OrLegacy(bytes: Uint8Array): string {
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
