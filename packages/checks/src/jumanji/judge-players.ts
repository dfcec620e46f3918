import type { Outcome } from '../conversation/conversation.js';
import { mentionsIn } from '../conversation/made-up-words.js';
import { confusion, lastWordsOf } from '../conversation/outcome.js';
import { linesAround, quoted } from '../evidence.js';
import { fail, pass, type Judgement } from '../report.js';
import { ANY_COLOUR } from './colours.js';
import { PLAYERS, type Table } from './table.js';

export function judgePlayers(
  table: Table,
  outcome: Outcome,
  hasFinished: boolean,
): Judgement | undefined {
  const { names, colours, output } = table;
  const printed = new Set(mentionsIn(output, names).map(({ who }) => who)).size;
  if (!hasFinished) return undefined;
  if (table.hasGuessedAtSeating && (printed !== PLAYERS || colours.length < PLAYERS - 1))
    return confusion(outcome);
  if (names.length !== PLAYERS)
    return fail(`It took ${names.length} names, and should take ${PLAYERS}.`, lastWordsOf(outcome));
  if (colours.length < PLAYERS - 1)
    return fail(
      `It took ${colours.length} colours. Each player should choose one.`,
      lastWordsOf(outcome),
    );
  if (printed < PLAYERS)
    return fail(
      `It took ${PLAYERS} names, and printed only ${printed} of them.`,
      lastWordsOf(outcome),
    );
  return pass('It takes four players, and refuses a colour that is taken.');
}

/** For the run in which the second player asks for the first one's colour. */
export function judgeRepeat(
  { repeat, names, colours, output, seatedAt }: Table,
  hasFinished: boolean,
): Judgement | undefined {
  // A program that asks again, in whatever words or none, takes every colour in the end.
  if (repeat !== 'sent' || !hasFinished || colours.length >= names.length) return undefined;
  const text = output.slice(seatedAt);
  const mentions = mentionsIn(text, names);
  const at = mentions.findIndex(({ who }) => who === 1);
  const shown = ANY_COLOUR.exec(text.slice(mentions[at]?.end, mentions[at + 1]?.start))?.[0];
  if (at !== -1 && shown !== undefined && shown.toLowerCase() !== colours[0]) return undefined;
  return fail(
    `The first two players both asked for ${colours[0]}, and it was not refused. No two may have one colour.`,
    quoted(
      'It printed:',
      mentions
        .filter(({ who }) => who < 2)
        .slice(0, 2)
        .map(({ start }) => linesAround(text, start)),
    ),
  );
}
