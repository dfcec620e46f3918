import type { TournamentEvent } from '@parlor/tournament';

/** Whether it is a blow that is not worth saying aloud at speed. */
export function isMinor(event: TournamentEvent): boolean {
  return event.kind === 'strike' && !event.attack.ability && !event.defense.ability;
}

/** Milliseconds. Over half of all blows do nothing, so those only flicker past. */
export function pauseAfter(event: TournamentEvent): number {
  switch (event.kind) {
    case 'strike': {
      const { attack, defense, condition } = event;
      if (defense.damage === 0) return defense.ability ? 120 : 60;
      // A Glare, or a return from defeat, takes longer to read.
      const isDramatic =
        attack.ability ?? (defense.ability && condition.strength === condition.maximum);
      return isDramatic ? 900 : 320;
    }
    case 'fight-started':
      return 500;
    case 'fight-won':
      return 800;
    case 'recovered':
      return event.recovery.healed === 0 ? 0 : 500;
    default:
      return 0;
  }
}
