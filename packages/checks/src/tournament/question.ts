// What a tournament program is asking. The nearest words that say anything decide it.
import { hasMadeUpWord, mentionsIn } from '../conversation/made-up-words.js';
import { hasYesAndNo, isYesOrNo } from '../conversation/replies.js';
import type { Screen, Words } from '../conversation/screen.js';
import { ASIDE, CONFIRM, EXIT, GO_ON, NO, PLAY, PRESS_ENTER } from '../conversation/vocabulary.js';
import { countOf, hasShownNames, isLinedUp, isOver, type Game } from './game.js';
import { waitsToFight } from './play-menu.js';
import type { TypeMenu } from './types.js';
import * as words from './vocabulary.js';

export type Question =
  | 'play'
  | 'quit'
  | 'size'
  | 'type'
  | 'name'
  | 'team name'
  | 'name it'
  | 'another'
  | 'pick'
  | 'enter'
  | 'pile'
  | 'confirm'
  | 'yes or no'
  | 'choice';

/** What is known that bears on a prompt's meaning. */
export interface Context {
  readonly screen: Screen;
  readonly game: Game;
  readonly types: TypeMenu;
}

export function readQuestion(context: Context): Question | undefined {
  const { screen } = context;
  if (keyOfNextPick(context) !== undefined) return 'pick';
  const first = (sentences: readonly Words[]): Question | undefined =>
    firstOf(sentences, (sentence) => readSentence(sentence, context));
  // Fights may be printed below an old menu.
  const isStale = screen.below.slice(1).some(({ raw }) => hasMadeUpWord(raw));
  if (!screen.endsInMenu || isStale) return first(screen.below);

  const [below, menu] = [first(screen.below), readMenu(context)];
  // "Choose a player" or "press Enter" below a menu only tells how to answer it.
  const isAboutMenu = below === 'type' || below === 'yes or no' || below === 'confirm';
  if (below && !(menu && isAboutMenu)) return below;
  return menu ?? 'choice';
}

/** In a program that has fighters made first and lined up after: the key of the one who is due. */
export function keyOfNextPick({ screen, game }: Omit<Context, 'types'>): string | undefined {
  const isAsked =
    game.phase === 'fights' &&
    screen.sentences.slice(0, 3).some(({ text }) => words.PICK.test(text));
  const picked = game.setUp.filter(({ effect }) => effect === 'pick').length;
  const due = game.names.slice(picked, picked + 1);
  const line = isAsked ? screen.lines.findLast((it) => mentionsIn(it, due).length > 0) : undefined;
  return /^\W*(\d+)\W/.exec(line ?? '')?.[1];
}

function firstOf<Found>(
  sentences: readonly Words[],
  read: (sentence: Words) => Found | undefined,
): Found | undefined {
  for (const sentence of sentences) {
    const found = read(sentence);
    if (found) return found;
  }
  return undefined;
}

function readMenu(context: Context): Question | undefined {
  const { screen, game, types } = context;
  const has = (phrase: RegExp): boolean => screen.choices.some(({ text }) => phrase.test(text));
  if (screen.choices.every(({ raw }) => hasMadeUpWord(raw))) return undefined;
  if (types.isMenu(screen)) return 'type';

  const isPileDue = game.phase !== 'menu' && game.pile === undefined;
  if (waitsToFight(screen, game)) return 'play';
  if (isPileDue && has(words.PILE)) return 'pile';
  if (game.phase !== 'menu' && !isLinedUp(game) && has(words.ANOTHER)) return 'another';
  if (has(words.NAME) && (has(words.DEFAULT_NAME) || has(NO))) return 'name it';
  const topic = hasYesAndNo(screen) ? topicOf(screen.sentences, context) : undefined;
  if (topic && topic !== 'yes or no') return topic;
  if (has(words.AGAIN) || (has(PLAY) && has(EXIT))) return 'play';
  if (topic) return topic;
  if (isPileDue && screen.above.slice(0, 1).some(({ text }) => words.PILE.test(text)))
    return 'pile';
  const asksForType = screen.sentences
    .slice(0, 2)
    .some(({ text }) => words.TYPE.test(text) || words.PICK.test(text));
  if (asksForType && game.phase === 'set-up' && screen.choices.length > 2) return 'type';
  return has(EXIT) || (has(PLAY) && game.phase === 'menu') ? 'play' : undefined;
}

function readSentence(sentence: Words, context: Context): Question | undefined {
  const { screen, game } = context;
  const { text, raw } = sentence;
  const isQuestion = raw.includes('?') || sentence === screen.sentences[0];
  const fromHere = screen.sentences.slice(screen.sentences.indexOf(sentence));
  if (/[.!]$/.test(raw) && ASIDE.test(text)) return undefined;
  if (isYesOrNo(sentence) && isQuestion) return topicOf(fromHere, context);

  const setUp = readSetUp(sentence, context);
  const onlyPauses = !setUp || /^\W*(press|hit)\b/i.test(raw);
  if (PRESS_ENTER.test(text) && onlyPauses && !words.DEFAULT_NAME.test(text)) {
    // "Choose an option and press Enter to go on" is about the menu above it.
    return screen.endsInMenu && /\b(and|then)\b/.test(text) ? undefined : 'enter';
  }
  if (setUp) return setUp;
  if (isQuestion && !screen.endsInMenu && PLAY.test(text) && EXIT.test(text)) return 'play';
  if (!raw.includes('?') && !(isQuestion && isReworded(sentence))) return undefined;
  const topic = readTopic(sentence, game);
  // Between a fighter's type and its name, an odd question is likelier to ask for that name.
  const isNameDue = game.phase === 'set-up' && game.types.length > game.names.length;
  return topic === 'name it' || (isNameDue && !isReworded(sentence)) ? undefined : topic;
}

/** Whether an answers file has put its own words for the program's. */
function isReworded({ text }: Words): boolean {
  return Object.values(words.MEANINGS).some((usual) => text === ` ${usual.toLowerCase()} `);
}

/** What a yes would agree to. */
function topicOf(sentences: readonly Words[], { game }: Context): Question {
  const asked = sentences.findIndex(({ raw }) => /\p{L}{4}.*\?/u.test(raw));
  const near = sentences.slice(0, asked === -1 ? 2 : asked + 1);
  return firstOf(near, (sentence) => readTopic(sentence, game)) ?? 'yes or no';
}

function readTopic({ text }: Words, game: Game): Question | undefined {
  if (game.phase !== 'menu' && words.PILE.test(text)) return 'pile';
  if (!isLinedUp(game) && !isOver(game) && words.ANOTHER.test(text)) return 'another';
  if (words.AGAIN.test(text)) return 'play';
  if (game.phase !== 'menu' && words.NAME.test(text) && !CONFIRM.test(text)) return 'name it';
  if (CONFIRM.test(text)) return 'confirm';
  if (words.EXTRAS.test(text)) return 'yes or no';
  if (PLAY.test(text) || GO_ON.test(text)) return 'play';
  return EXIT.test(text) ? 'quit' : undefined;
}

function readSetUp({ text }: Words, { screen, game, types }: Context): Question | undefined {
  const askedBefore = game.setUp.findLast(
    ({ prompt, effect }) => prompt === screen.prompt && (effect === 'type' || effect === 'name'),
  );
  const isNew = isOver(game) || game.phase === 'menu';
  const maySize = isNew || game.sizes.length < 2;
  if (words.SIZE.test(text) && !words.NOT_A_SIZE.test(text) && (maySize || hasShownNames(game)))
    return 'size';
  const isJustSized = game.sizes.length === 1 && game.types.length + game.names.length === 0;
  if (isJustSized && text === screen.sentences[0]?.text && words.SECOND_TEAM.test(text))
    return 'size';
  // The fights print names and types too.
  const isAfterSetUp = game.phase === 'fights' || (isOver(game) && countOf('play', game) === 0);
  // All the names may come after all the types.
  const mayAskNames =
    game.phase === 'fights' && game.names.length === 0 && text === screen.sentences[0]?.text;
  if (isAfterSetUp && !askedBefore)
    return mayAskNames && words.NAME.test(text) ? 'name' : undefined;

  const isNameDue = game.types.length > game.names.length;
  const [asksType, asksName] = [words.TYPE.test(text) || types.isList(text), words.NAME.test(text)];
  if (asksType && asksName) return isNameDue ? 'name' : 'type';
  if (asksType) return 'type';
  // "Who is this fighter?" may ask for either, so after a type it is left to a guess.
  const mayPick = !isNameDue || types.isMenu(screen) || askedBefore?.effect === 'type';
  if (!asksName) return mayPick && words.PICK.test(text) ? 'type' : undefined;
  if (isNameDue) return 'name';
  if (/ or (\S+ )?name | name or /.test(text) && types.isMenu(screen)) return 'type';
  const isOwn =
    words.OWN_NAME.test(text) ||
    (words.NAME_OF_TEAM.test(text) && !/ team .*player /.test(text)) ||
    (isNew && / player /.test(text) && !/ team /.test(text));
  return isOwn && !words.A_FIGHTER.test(text) ? 'team name' : 'name';
}
