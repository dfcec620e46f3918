// Learns how a program words a turn, so that its order can be judged whatever its words.
import { TAKES_A_TURN } from '@parlor/circle-game';
import { namesIn, type Script } from './script.js';
import { expectedTurns, type Banner } from './turns.js';

/** A round prints its later turns with no prompt before them, so all that is there is wording. */
export const SAMPLE: Script = [
  'ADD Ulric',
  'ADD Verity',
  'ADD Wystan',
  'PLAYROUND',
  'PLAY',
  'QUIT',
];
/** What the sample prints that is not a turn. */
export const SAMPLE_WITHOUT_TURNS: Script = SAMPLE.filter((line) => !line.startsWith('PLAY'));

const NAMES = namesIn(SAMPLE);
const ANY_NAME = new RegExp(NAMES.join('|'), 'gi');
const TURNS = expectedTurns(SAMPLE).length;

/** One way in which a program words a turn: what stands before the name, and after it. */
interface Form {
  readonly before: string;
  readonly after: string;
}

/** A line of the program's, and the line that it should be. */
export interface Miswording {
  readonly printed: string;
  readonly expected: string;
}

export class Wording {
  readonly fault: Miswording | undefined;
  /** False if its turns name the players, but in no form that accounts for just the turns. */
  readonly isReadable: boolean;
  readonly #forms: readonly Form[];

  /** Takes what the program printed for the two samples. */
  constructor(sample: string, withoutTurns: string, banner: Banner) {
    const talk = new Set(linesIn(withoutTurns, banner));
    const lines = linesIn(sample, banner).filter(
      (line) => !talk.has(line) && line.search(ANY_NAME) !== -1,
    );
    const exact = lines.filter(isExact);
    const others = lines.filter((line) => !isExact(line));
    // A program may say more of a turn than the one line, so the forms must account for just the turns.
    const formsOf = (some: readonly string[]): Form[] => [
      ...new Map(some.map((line) => [JSON.stringify(formOf(line)), formOf(line)])).values(),
    ];
    const groups = [
      [],
      ...formsOf(others).map((form) => others.filter((line) => isOf(line, form))),
      others,
    ];
    const miswording = groups.find((group) => exact.length + group.length === TURNS) ?? [];
    this.#forms = formsOf(miswording);
    this.isReadable = lines.length === 0 || exact.length + miswording.length > 0;

    const printed =
      (this.isReadable ? miswording : lines)[0] ??
      laterTurnsIn(sample).find((line) =>
        /\p{L}/u.test(line.slice(0, line.lastIndexOf(playerIn(line)))),
      );
    if (lines.length === 0) this.fault = { printed: '', expected: `${NAMES[0]} ${TAKES_A_TURN}` };
    else
      this.fault =
        printed === undefined
          ? undefined
          : { printed: printed.trim(), expected: `${playerIn(printed)} ${TAKES_A_TURN}` };
  }

  /** The output, with its turns put in the assignment's words. */
  corrected(output: string, script: Script): string {
    const names = namesIn(script).sort((one, other) => other.length - one.length);
    const correct = (text: string, { before, after }: Form): string =>
      text.replace(
        new RegExp(`${patternOf(before)}(\\S*?)${patternOf(after)}[ \\t\\r]*$`, 'gm'),
        (line, said: string) => {
          const name = names.find(
            (it) =>
              said.endsWith(it) || said.endsWith(it.toUpperCase()) || said === it.toLowerCase(),
          );
          // With no words round the name, any line would do for a stranger's turn.
          const isTurn = name !== undefined || /\p{L}/u.test(before + after);
          return isTurn ? `${name === undefined ? said : ` ${name}`} ${TAKES_A_TURN}` : line;
        },
      );
    return this.#forms.reduce(correct, output);
  }
}

function linesIn(output: string, banner: Banner): string[] {
  return output
    .slice(0, 100_000)
    .split(/\r?\n/)
    .map((line) => banner.afterPrompts(line).trim());
}

function isExact(line: string): boolean {
  return NAMES.some((name) => line.includes(`${name} ${TAKES_A_TURN}`));
}

/** The second and third turns of the round, each from the start of its line. */
function laterTurnsIn(output: string): string[] {
  const turns = output
    .split(TAKES_A_TURN)
    .slice(0, -1)
    .map((text) => `${text.slice(text.lastIndexOf('\n') + 1)}${TAKES_A_TURN}`);
  return turns.filter(isExact).slice(1, NAMES.length);
}

function playerIn(line: string): string {
  const said = line.match(ANY_NAME)?.at(-1)?.toLowerCase();
  return NAMES.find((name) => name.toLowerCase() === said) ?? '';
}

function formOf(line: string): Form {
  const parts = line.replace(/\d+/g, '0').split(ANY_NAME);
  return { before: parts.at(-2) ?? '', after: parts.at(-1) ?? '' };
}

function isOf(line: string, form: Form): boolean {
  return JSON.stringify(formOf(line)) === JSON.stringify(form);
}

function patternOf(words: string): string {
  return words
    .replace(/[^\p{L}\d ]/gu, (mark) => (mark < '\u007f' ? `\\${mark}` : mark))
    .replaceAll('0', '\\d+');
}
