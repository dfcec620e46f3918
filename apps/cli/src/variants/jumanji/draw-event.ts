import { jumanjiGame, overrulingOf, type JumanjiEvent, type JumanjiView } from '@parlor/jumanji';
import { style } from '../../console/terminal/style.js';
import { drawBoard } from './draw-board.js';

/** An event on a terminal: its words, in colour, with the board at each turn and at the end. */
export function drawEvent(event: JumanjiEvent, words: string, view: () => JumanjiView): string {
  switch (event.kind) {
    case 'turn-started':
      return `\n${drawBoard(view())}\n${style.bold(words)}`;
    case 'finished':
      return `\n${drawBoard(view())}\n${style.bold.yellow(words)}`;
    case 'riddle-told':
      // The indent stays outside the colour, where wrapping can see it.
      return words.replace(event.riddle, (riddle) => style.cyan(riddle));
    case 'riddle-answered':
      if (overrulingOf(event)?.kind === 'allow')
        return `${words}\n${style.dim('Close enough? /allow at the next prompt counts it.')}`;
      return event.isSolved ? style.green(words) : words;
    case 'saved':
      return style.green(words);
    case 'hurt':
      return style.red(words);
    default:
      return words;
  }
}

/** The board, if there is one yet, and any riddle that is waiting for its guess. */
export function drawView(view: JumanjiView): string {
  if (view.players.length === 0) return '';
  if (view.winner !== undefined) return `${drawBoard(view)}\n\n${jumanjiGame.describeView(view)}`;
  return (
    drawBoard(view) + (view.riddle === undefined ? '' : `\n\n    ${style.cyan(view.riddle)}\n`)
  );
}
