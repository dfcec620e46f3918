// Reads what AddressSanitizer prints, and tells it in a student's words and lines.
import { escapeUnsafe } from '@parlor/input';

/** Each of a student's source files, by its path. */
export type Sources = Readonly<Record<string, string>>;

export interface SanitizerReport {
  /** `other` is an end that is no misuse of memory, such as a division by zero. */
  readonly kind: 'memory' | 'leak' | 'other';
  /** One sentence, with the file and line. */
  readonly what: string;
  /** The lines of source that it is about. */
  readonly evidence: string;
}

interface Place {
  readonly name: string;
  readonly code: string;
}

const MISUSES: readonly (readonly [sign: RegExp, did: string])[] = [
  [/heap-use-after-free/, 'used memory that had been freed'],
  [/double-free/, 'freed the same memory twice'],
  [/attempting free on address/, 'freed something that did not come from new or malloc'],
  [
    /alloc-dealloc-mismatch/,
    'freed memory in the wrong way. new goes with delete, new[] with delete[], and malloc with free',
  ],
  [
    /new-delete-type-mismatch/,
    'deleted an object through a pointer to its parent class, whose destructor is not virtual',
  ],
  [
    /(heap|stack|global)-buffer-(over|under)flow|negative-size-param|container-overflow/,
    'went outside an array or an object',
  ],
  [/stack-use-after/, 'used a local variable that no longer exists'],
  [/stack-overflow/, 'ran out of stack, as a recursion with no end does'],
  [/SEGV[^]*zero page(?![^]*high value)/, 'used a null pointer'],
  [
    /: (SEGV|BUS|unknown-crash)/,
    'used a pointer that was never set, or that no longer points at anything',
  ],
];
const LEAK = 'took memory that it never freed';
const FRAME = /^\s*#\d+ \S+ in (?:.*\)(?: const)?|\S+) (.+?):(\d+)(?::\d+)?$/gm;
const LIBRARY = /^\/usr\/|libsanitizer|sysdeps|\/csu\//;

/** The first error in a program's standard error. */
export function sanitizerReportIn(errors: string, sources: Sources): SanitizerReport | undefined {
  const [report, tool] = /ERROR: (Address|Leak)Sanitizer[^]*/.exec(errors) ?? [];
  if (!report) return undefined;
  const [own = '', ...others] = report.split(/^(?=freed by|previously allocated|allocated by)/m);
  const freeing = others.find((part) => part.startsWith('freed by')) ?? '';
  const [[place], frees] = [placesIn(own, sources), placesIn(freeing, sources)];
  // A destructor that the compiler wrote stands at the line of its class.
  const freed = frees.find(({ code }) => /\b(delete|free|realloc)\b/.test(code)) ?? frees[0];
  const misuse = MISUSES.find(([sign]) => sign.test(own))?.[1];
  const did =
    tool === 'Leak'
      ? LEAK
      : (misuse ??
        (/: FPE/.test(own)
          ? 'divided by zero'
          : 'gave up, as on an exception that nothing catches'));
  // A library may keep memory of its own to the end.
  if (!place && (tool === 'Leak' || !misuse)) return undefined;
  if (tool !== 'Leak' && !misuse && !/: (FPE|ABRT)/.test(own)) return undefined;
  return {
    kind: tool === 'Leak' ? 'leak' : misuse ? 'memory' : 'other',
    what: `${place ? `At ${place.name} it` : 'It'} ${did}.${freed ? ` It was freed at ${freed.name}.` : ''}`,
    evidence: [place, freed].flatMap((it) => (it ? `  ${it.name} | ${it.code}` : [])).join('\n'),
  };
}

/** The calls in the student's own files, the innermost first. */
function placesIn(stack: string, sources: Sources): Place[] {
  return [...stack.matchAll(FRAME)].flatMap(([, file = '', line]) => {
    // The compiler names a file in full, or from the folder that it ran in.
    const names = file
      .split('/')
      .filter((name) => name !== '.' && name !== '..')
      .reverse();
    const sharedWith = (path: string): number =>
      [...path.split('/').reverse(), ''].findIndex((name, at) => name !== names[at]);
    const [path] = Object.keys(sources)
      .filter((it) => sharedWith(it) > 0 && !LIBRARY.test(file))
      .sort((one, other) => sharedWith(other) - sharedWith(one));
    const code = path && sources[path]?.split('\n')[Number(line) - 1]?.replace(/\s+/g, ' ').trim();
    return code
      ? { name: escapeUnsafe(`${path}:${line}`), code: escapeUnsafe(code.slice(0, 120)) }
      : [];
  });
}
