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
  [/(heap|stack|global)-buffer-(over|under)flow/, 'went outside an array or an object'],
  [/stack-use-after/, 'used a local variable that no longer exists'],
  [/stack-overflow/, 'ran out of stack, as a recursion with no end does'],
  [/SEGV[^]*zero page(?![^]*high value)/, 'used a null pointer'],
  [/SEGV/, 'used a pointer that was never set, or that no longer points at anything'],
];
const LEAK = 'took memory that it never freed';
const FRAME = /^\s*#\d+ .* (\S.*?):(\d+)(?::\d+)?$/gm;

/** The first error in a program's standard error. */
export function sanitizerReportIn(errors: string, sources: Sources): SanitizerReport | undefined {
  const [report, tool] = /ERROR: (Address|Leak)Sanitizer[^]*/.exec(errors) ?? [];
  if (!report) return undefined;
  const [own = '', ...others] = report.split(/^(?=freed by|previously allocated|allocated by)/m);
  const freeing = others.find((part) => part.startsWith('freed by')) ?? '';
  const [place, freed] = [placeIn(own, sources), placeIn(freeing, sources)];
  const misuse = MISUSES.find(([sign]) => sign.test(own))?.[1];
  const did = tool === 'Leak' ? LEAK : (misuse ?? 'stopped');
  // A library may keep memory of its own to the end.
  if (!place && (tool === 'Leak' || !misuse)) return undefined;
  return {
    kind: tool === 'Leak' ? 'leak' : misuse ? 'memory' : 'other',
    what: `${place ? `At ${place.name} it` : 'It'} ${did}.${freed ? ` It was freed at ${freed.name}.` : ''}`,
    evidence: [place, freed].flatMap((it) => (it ? `  ${it.name} | ${it.code}` : [])).join('\n'),
  };
}

/** The innermost call in one of the student's own files. */
function placeIn(stack: string, sources: Sources): { name: string; code: string } | undefined {
  const paths = Object.keys(sources).sort((one, other) => other.length - one.length);
  for (const [frame = '', , line] of stack.matchAll(FRAME)) {
    const whole = frame.replaceAll('/./', '/').replace(/\/[^/]+\/\.\.(?=\/)/g, '');
    const path = paths.find(
      (it) => whole.includes(`/${it}:`) && !/ \/usr\/|libsanitizer/.test(whole),
    );
    const code = path && sources[path]?.split('\n')[Number(line) - 1];
    if (code)
      return {
        name: escapeUnsafe(`${path}:${line}`),
        code: escapeUnsafe(code.trim().slice(0, 120)),
      };
  }
  return undefined;
}
