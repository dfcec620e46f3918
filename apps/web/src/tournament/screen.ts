import { SET_UP_QUESTIONS, sitting } from './sitting.js';

/** Which screen the game is at. Only a save from a terminal stops at a set-up question. */
export function currentScreen(): 'builder' | 'question' | 'arena' | 'result' {
  const { view, pause, question } = sitting.scene.value;
  if (pause !== undefined) return 'arena';
  if (question && SET_UP_QUESTIONS.includes(question.kind)) return 'question';
  return view.losers.length > 0 ? 'result' : 'builder';
}
