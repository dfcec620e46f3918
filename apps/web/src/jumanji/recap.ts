// What the bots did, for a person who looked away or skipped ahead.
import { listWords } from '@parlor/input';
import type { JumanjiEvent, JumanjiView } from '@parlor/jumanji';

/** A line for each bot that has played since a person last did. Of a bot's several turns, it is the last. */
export function recapOf(events: readonly JumanjiEvent[], { players }: JumanjiView): string[] {
  const isBot = (seat: number): boolean => players[seat]?.isBot ?? false;
  const turns = new Map<number, JumanjiEvent[]>();
  let turn: JumanjiEvent[] = [];
  for (const event of events) {
    const isPersonsMove = 'roll' in event && !isBot(event.who.seat);
    if (event.kind === 'started' || isPersonsMove) turns.clear();
    if (event.kind === 'turn-started') {
      turn = [];
      turns.delete(event.who.seat);
      if (isBot(event.who.seat)) turns.set(event.who.seat, turn);
    }
    turn.push(event);
  }
  return Array.from(turns, ([seat, its]) => lineOn(players[seat]?.name, seat, its));
}

function lineOn(name: string | undefined, seat: number, turn: readonly JumanjiEvent[]): string {
  const isOwn = (event: JumanjiEvent): boolean => !('who' in event) || event.who.seat === seat;
  const own = turn.filter(isOwn);
  const place = own.findLast((event) => 'position' in event)?.position;
  const deeds = own.flatMap((event) => deedIn(event) ?? []);
  const hurt = turn.flatMap((it) => (it.kind === 'hurt' && !isOwn(it) ? it.who.name : []));
  const others = hurt.length > 0 ? ` It cost ${listWords(hurt, 'and')} a life.` : '';
  return `${name} ${listWords([...new Set(deeds)], 'and')}: space\u00a0${place}.${others}`;
}

function deedIn(event: JumanjiEvent): string | undefined {
  switch (event.kind) {
    case 'moved':
      return `rolled ${event.roll}`;
    case 'riddle-answered':
      return `${event.isSolved ? 'guessed' : 'missed'} ${event.card.danger}`;
    case 'saved':
      return 'was saved';
    case 'hurt':
      return event.lives === 0 ? 'is out' : 'lost a life';
    case 'wait-rolled':
      return 'waited for a 5 or 8';
    case 'rhino-sent':
      return event.target && `blocked ${event.target.name}`;
    case 'rhino-faced':
      return event.isPassed ? 'got past the rhino' : 'stayed behind the rhino';
    case 'finished':
      return event.winner && 'won';
    default:
      return undefined;
  }
}
