import type { Dialogue } from './ask.js';
import { GAME_OVER, replyTo } from './reply-to.js';
import { Stretch } from './stretch.js';
import type { Question, Reply, Transducer } from './transducer.js';

/** Makes a transducer of a dialogue. `view` takes a snapshot of the state that it changes. */
export function runDialogue<Event, View>(
  dialogue: Dialogue<Event>,
  view: () => View,
): Transducer<Event, View> {
  const opening = new Stretch(dialogue);
  let current = opening;
  return {
    start: () => opening,
    send(line: string): Reply<Event> {
      const prompt = current.finish();
      if (!prompt) return GAME_OVER;
      return replyTo(line, () => {
        prompt.answer(line);
        current = new Stretch(dialogue);
        return { kind: 'accepted', events: current };
      });
    },
    get question(): Question | undefined {
      return current.finish()?.question;
    },
    get view(): View {
      return view();
    },
  };
}
