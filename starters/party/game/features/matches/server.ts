import { kindOfMap, mapIds } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { Match } from './server/match.ts';
import { createRound, type Mode } from './server/mode.ts';
import { matches, readyRequest } from './shared.ts';

function unknown(path: (string | number)[], name: string, known: string[], what: string) {
  const message = `"${name}" is not ${what}. There are: ${known.join(', ') || 'none'}`;
  return known.includes(name) ? [] : [{ path, message }];
}

export default defineServer(matches, {
  check({ config, world, features }) {
    const modes = features.filter(({ requires }) => requires.includes(matches)).map(({ name }) => name);
    const maps = mapIds(world).filter((id) => kindOfMap(world, id) === undefined);
    return config.rounds.flatMap(({ mode, map }, index) => [
      ...unknown(['rounds', index, 'mode'], mode, modes, 'a feature that requires "matches"'),
      ...unknown(['rounds', index, 'map'], map, maps, 'a map of the main rooms'),
    ]);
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
    // A hero may come from a round in another room, whose clock means nothing here.
    if (realm.kind !== undefined || config.rounds.length === 0)
      return { api, join: ({ motion }) => void (matches.motionOf(motion).goTick = 0) };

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
      respawnAt: (player) => match.respawnAt(player),
    };
  },
});
