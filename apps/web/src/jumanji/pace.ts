import type { JumanjiEvent, JumanjiView } from '@parlor/jumanji';

const MILLISECONDS_PER_RIDDLE_CHARACTER = 45;

/** Long enough to take an event in, and to have a go at a bot's riddle before it does. */
export function pauseAfter(event: JumanjiEvent, view: () => JumanjiView): number {
  const isBot = (seat: number): boolean => view().players[seat]?.isBot === true;
  switch (event.kind) {
    case 'opened':
    case 'finished':
      return 0;
    case 'turn-started':
      return isBot(event.who.seat) ? 700 : 0;
    case 'riddle-told':
      return isBot(event.who.seat) ? MILLISECONDS_PER_RIDDLE_CHARACTER * event.riddle.length : 0;
    case 'riddle-answered':
      return 2000;
    default:
      return 1400;
  }
}
