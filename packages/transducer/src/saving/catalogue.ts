import { FileError, quote } from '@parlor/input';
import type { GameDefinition, VersionedGame } from '../game-definition.js';
import { unknownVersion, type SaveHeader } from './save-format.js';

/** The entry in an app's list of games that a save belongs to. Throws a `FileError`. */
export function findGame<Entry extends { readonly id: string }>(
  games: readonly Entry[],
  save: SaveHeader,
): Entry {
  const found = games.find(({ id }) => id === save.game);
  if (!found) throw FileError.of(`This Parlor has no game called ${quote(save.game)}.`, 1);
  return found;
}

/** The game under the rules that a save was made with. Throws a `FileError`. */
export function findVersion<Options, Event, View>(
  game: VersionedGame<Options, Event, View>,
  save: SaveHeader,
): GameDefinition<Options, Event, View> {
  if (save.game !== game.id)
    throw FileError.of(`This is a save of ${quote(save.game)}, not of ${game.id}.`, 1);
  const versions = [...(game.earlierVersions ?? []), game];
  const found = versions.find(({ rulesVersion }) => rulesVersion === save.rulesVersion);
  if (found) return found;
  const known = versions.map(({ rulesVersion }) => rulesVersion);
  throw FileError.of(unknownVersion('rules', save.rulesVersion, known), 1);
}
