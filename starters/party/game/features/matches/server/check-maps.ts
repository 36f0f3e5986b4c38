import { MapError, type MapDraft } from '@tidewake/sim';
import { matches } from '../shared.ts';

/** A mode's `map` hooks. They stop the server's start if `check` throws a `MapError` for a map that the mode has a round on. */
export const checkMaps = ({ name }: { name: string }, check: (map: MapDraft) => void) => ({
  decorate(map: MapDraft): undefined {
    const { rounds } = matches.configOf(map.world);
    if (rounds.some((round) => round.mode === name && round.map === map.id)) check(map);
  },
});

export function requireSpawns({ id, markers }: MapDraft, names: readonly string[]): void {
  const lost = names.find((name) => !markers.some((each) => each.type === 'spawn' && each.name === name));
  if (lost !== undefined) throw new MapError(`a round on the map "${id}" needs a spawn named "${lost}"`);
}
