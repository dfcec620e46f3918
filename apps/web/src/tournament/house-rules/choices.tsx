import type { FirstRule, HouseRules, RecoveryRule } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Edit } from './edits.js';
import { Box, Choice } from './fields.js';

const FIRST: Readonly<Record<FirstRule, string>> = {
  coin: 'A coin, each fight',
  A: 'Team A',
  B: 'Team B',
  'coin-once': 'A coin, once',
  alternate: 'A and B in turn',
};

const UNITS: Readonly<Record<RecoveryRule['of'], string>> = {
  missing: '% of what is missing',
  damage: '% of the damage',
  current: '% of what is left',
  maximum: '% of the maximum',
  points: 'points',
};

/** The rules that the assignment leaves to each student. */
export function Choices({ rules }: { readonly rules: HouseRules }): JSX.Element {
  const { first, score, recovery } = rules.toJSON();
  const { of, round, atLeast, isCapped } = rules.recovery;
  // Points are never rounded, so the rules forget this while they are chosen.
  const lastRound = useRef(round);
  if (of !== 'points') lastRound.current = round;
  return (
    <>
      <fieldset>
        <legend>Fights and score</legend>
        <Choice
          label="Who strikes first"
          value={first}
          choices={FIRST}
          edit={(_, text) => ({ first: text })}
        />
        <Box label="A win" value={score.win ?? ''} edit={setting('score', 'win')} />
        <Box label="A loss" value={score.loss ?? ''} edit={setting('score', 'loss')} />
      </fieldset>
      <fieldset>
        <legend>A winner’s recovery</legend>
        <Box label="Amount" value={recovery.points ?? recovery.percent ?? ''} edit={changeAmount} />
        <Box label="At least" isCount value={atLeast} edit={setting('recovery', 'at_least')} />
        <Choice
          label="Counted in"
          value={of}
          choices={UNITS}
          edit={unitChanger(lastRound.current)}
        />
        <Choice
          label="Rounded"
          value={lastRound.current}
          choices={{ up: 'Up', down: 'Down' }}
          isOff={of === 'points'}
          edit={setting('recovery', 'round')}
        />
        <Choice
          label="Past the maximum"
          value={String(isCapped)}
          choices={{ true: 'Never', false: 'Allowed' }}
          edit={setting('recovery', 'capped')}
        />
        <p class="muted small">The amount is a number, or dice such as 1d6 or 1d10*10.</p>
      </fieldset>
    </>
  );
}

function setting(section: 'score' | 'recovery', key: string): Edit {
  return (settings, text) => ({ [section]: { ...settings[section], [key]: text } });
}

const changeAmount: Edit = (settings, text) =>
  setting('recovery', 'points' in settings.recovery ? 'points' : 'percent')(settings, text);

/** The amount stays as it is. */
function unitChanger(round: RecoveryRule['round']): Edit {
  return ({ recovery: { percent, points = percent, at_least, capped } }, of) => ({
    recovery: {
      ...(of === 'points' ? { points } : { percent: points, of, round }),
      at_least,
      capped,
    },
  });
}
