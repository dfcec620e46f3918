import type { FirstRule, HouseRules, RecoveryRule } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Box, Choice, type Edit } from './fields.js';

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
  const amountKey = of === 'points' ? 'points' : 'percent';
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
        <Box label="A win" isNumber value={score.win ?? ''} edit={setting('score', 'win')} />
        <Box label="A loss" isNumber value={score.loss ?? ''} edit={setting('score', 'loss')} />
      </fieldset>
      <fieldset>
        <legend>A winner’s recovery</legend>
        <Box
          label="Amount"
          value={recovery[amountKey] ?? ''}
          edit={setting('recovery', amountKey)}
        />
        <Box label="At least" isNumber value={atLeast} edit={setting('recovery', 'at_least')} />
        <Choice label="Counted in" value={of} choices={UNITS} edit={changeUnit} />
        <Choice
          label="Rounded"
          value={round}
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

/** A percentage makes no sense as points, nor points as a percentage, so the amount then starts again. */
const changeUnit: Edit = ({ recovery: { percent = 50, points = 3, ...others } }, unit) => ({
  recovery: unit === 'points' ? { ...others, points } : { ...others, percent, of: unit },
});
