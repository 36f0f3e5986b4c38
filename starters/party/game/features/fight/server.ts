import { defineServer, perPlayer } from '@tidewake/server-core';
import combatServer from '../combat/server.ts';
import { combat } from '../combat/shared.ts';
import matchesServer from '../matches/server.ts';
import { checkMaps, requireSpawns } from '../matches/server/check-maps.ts';
import { matches, teamOf } from '../matches/shared.ts';
import { fight, hitRuleIn, knockoutEvent, leaderOf, rivalsOf } from './shared.ts';

const spawnOf = (team: number) => `team${team}`;

export default defineServer(fight, {
  check({ config: { weapon }, world }) {
    const isPlayed = matches.configOf(world).rounds.some(({ mode }) => mode === fight.name);
    const isLost = isPlayed && !Object.hasOwn(combat.configOf(world).weapons, weapon);
    return isLost ? [{ path: ['weapon'], message: `"${weapon}" is not in combat.weapons` }] : [];
  },
  map: checkMaps(fight, (map) =>
    requireSpawns(map, [...matches.configOf(map.world).teams.keys()].map(spawnOf)),
  ),

  setup(realm, { config, state: { scores }, use }) {
    const { allowHits, onHeroDefeat, setWeapon } = use(combatServer);
    const { teams } = matches.configOf(realm.world);
    const shieldOf = perPlayer(() => ({ sinceMs: realm.nowMs }));

    const round = use(matchesServer).addMode(fight, {
      seconds: config.seconds,
      hasTeams: true,
      spawnOf: ({ id }) => spawnOf(teamOf(realm.state, id)),
      prepare() {
        scores.clear();
        scores.push(...teams.map(() => 0));
      },
      finish() {
        const winner = leaderOf([...scores]);
        for (const player of round.players)
          if (round.teamOf(player) === winner) round.award(player.id, config.pointsForWin);
      },
    });

    function addScore(team: number): void {
      scores[team] = (scores[team] ?? 0) + 1;
      if (scores[team] >= config.scoreToWin) round.endIn(0);
    }

    allowHits(hitRuleIn(realm));
    onHeroDefeat(({ player, by }) => {
      if (!round.isPlaying(player)) return;
      realm.announce(knockoutEvent, { id: player.id, by: by?.id });
      if (by) round.award(by.id, 1);
      // A fall counts for all other teams, or jumping off would be a free way to heal.
      const others = rivalsOf(round.teamOf(player), matches.stateOf(realm.state).members.values());
      for (const team of by ? [round.teamOf(by)] : others) addScore(team);
    });

    return {
      tickPlayer(player) {
        const [isPlaying, shield] = [round.isPlaying(player), shieldOf(player)];
        // A hero whose player is reloading would otherwise be a free point.
        if (player.vitals.life !== 'alive' || !player.isConnected) shield.sinceMs = realm.nowMs;
        const hero = fight.heroOf(player.hero);
        hero.isShielded = isPlaying && realm.nowMs < shield.sinceMs + 1000 * config.shieldSeconds;
        // Outside a fight, a weapon that another feature has given stays.
        if (isPlaying || hero.isArmed) setWeapon(player, isPlaying ? config.weapon : undefined);
        hero.isArmed = isPlaying;
      },
    };
  },
});
