import { kindOfMap, mapIds } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { Match } from './server/match.ts';
import { createRound, type Mode } from './server/mode.ts';
import { matches, readyRequest } from './shared.ts';

export default defineServer(matches, {
  check({ config, world, features }) {
    const modes = features.filter(({ requires }) => requires.includes(matches)).map(({ name }) => name);
    const maps = mapIds(world).filter((id) => kindOfMap(world, id) === undefined);
    const known = { mode: modes, map: maps };
    const explain = { mode: 'a feature that requires "matches"', map: 'a map of the main rooms' };
    const keys: ('mode' | 'map')[] = ['mode', 'map'];
    return config.rounds.flatMap((round, index) =>
      keys
        .filter((key) => !known[key].includes(round[key]))
        .map((key) => ({
          path: ['rounds', index, key],
          message: `"${round[key]}" is not ${explain[key]}. There are: ${known[key].join(', ') || 'none'}`,
        })),
    );
  },

  setup(realm, { config }) {
    const match = new Match(realm);
    const api = {
      /** Call it in the `setup` of the feature that is the mode. */
      addMode({ name }: { name: string }, mode: Mode) {
        match.modes.set(name, mode);
        return createRound(realm, name);
      },
    };
    if (realm.kind !== undefined || config.rounds.length === 0) return { api };

    realm.after(0, () => {
      const lost = config.rounds.find(({ mode }) => !match.modes.has(mode));
      if (lost) throw new Error(`The feature "${lost.mode}" never calls addMode, so its rounds are skipped`);
    });
    realm.answer(readyRequest, ({ id }, { isReady, isBot }) => {
      const member = match.state.members.get(id);
      if (member && !member.isInMatch) Object.assign(member, { isReady, isBot });
    });
    return {
      api,
      join: (player) => match.join(player),
      tick: () => match.tick(),
    };
  },
});
