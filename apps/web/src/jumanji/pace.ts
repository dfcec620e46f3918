import type { JumanjiEvent, JumanjiView } from '@parlor/jumanji';

type Pauses = Readonly<Partial<Record<JumanjiEvent['kind'], number>>>;

/** In milliseconds. What happens to a person is unhurried, and three bots take about ten seconds between them. */
const PAUSES: Readonly<Record<'person' | 'bot', Pauses>> = {
  person: {
    moved: 900,
    'riddle-answered': 2000,
    'rescue-rolled': 1000,
    saved: 1600,
    hurt: 1600,
    'wait-rolled': 900,
    'rhino-sent': 1400,
    'rhino-faced': 1400,
    'rhino-left': 1000,
    'call-missed': 2000,
  },
  bot: {
    moved: 500,
    'riddle-told': 1300,
    'riddle-answered': 600,
    'rescue-rolled': 250,
    saved: 750,
    hurt: 750,
    'wait-rolled': 450,
    'rhino-sent': 1200,
    'rhino-faced': 900,
    'rhino-left': 500,
  },
};

/** The people are in danger too, so they get to read it. */
const RIDDLE_FOR_EVERYONE = 3000;

export function pauseAfter(event: JumanjiEvent, view: () => JumanjiView): number {
  if (!('who' in event)) return event.kind === 'started' ? 1000 : 0;
  const isBot = view().players[event.who.seat]?.isBot;
  if (isBot && event.kind === 'riddle-told' && event.isForEveryone) return RIDDLE_FOR_EVERYONE;
  return PAUSES[isBot ? 'bot' : 'person'][event.kind] ?? 0;
}
