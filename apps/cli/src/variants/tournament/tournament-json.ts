import type { TournamentEvent } from '@parlor/tournament';

/**
 * One tournament as a JSON document, a piece at a time: the whole can be too long for a string.
 * A round has `attacks` and `recovery` only when it is verbose.
 */
export function* tournamentJson(
  seed: number,
  events: Iterable<TournamentEvent>,
  isTold: (event: TournamentEvent) => boolean,
): Generator<string, void, void> {
  let attacks: object[] = [];
  yield `{"seed":${seed},"rounds":[`;
  for (const event of events) {
    if (!isTold(event)) continue;
    switch (event.kind) {
      case 'strike': {
        const { attacker, attack, defense, condition } = event;
        const abilities = [attack.ability, defense.ability].filter(Boolean);
        const { roll = null, armor, damage } = defense;
        attacks.push({
          by: attacker.team,
          attack: attack.roll,
          defense: roll,
          armor,
          damage,
          strength: condition.strength,
          abilities,
        });
        break;
      }
      case 'fight-won': {
        const round = {
          ...event.fighters,
          winner: event.winner,
          ...(attacks.length > 0 && { attacks }),
        };
        // The round is left open, as its recovery may follow.
        yield `${event.round === 1 ? '' : '},'}\n${JSON.stringify(round).slice(0, -1)}`;
        attacks = [];
        break;
      }
      case 'recovered':
        yield `,"recovery":${JSON.stringify({ ...event.recovery, strength: event.condition.strength })}`;
        break;
      case 'finished':
        yield `}\n],"score":${JSON.stringify(event.score)},"result":"${event.result}","losers":[`;
        break;
      case 'loser-shown':
        yield `${event.place === 1 ? '' : ','}\n${JSON.stringify(event.fighter)}`;
        break;
    }
  }
  yield '\n]}\n';
}
