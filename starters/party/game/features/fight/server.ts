import { defineServer, perPlayer, type Player } from '@tidewake/server-core';
import combatServer from '../combat/server.ts';
import matchesServer from '../matches/server.ts';
import { matches } from '../matches/shared.ts';
import { fight, hitRuleIn, knockoutEvent, leaderOf } from './shared.ts';

export default defineServer(fight, {
  setup(realm, { config, state: { scores }, use }) {
    const { allowHits, onHeroDefeat, setWeapon } = use(combatServer);
    const { teams } = matches.configOf(realm.world);
    const shieldOf = perPlayer(() => ({ sinceMs: realm.nowMs }));
    const spawnOf = (player: Player): string => `team${round.teamOf(player)}`;

    const round = use(matchesServer).addMode(fight, {
      seconds: config.seconds,
      hasTeams: true,
      spawnOf,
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
      // A fall counts too, or jumping off would be a free way to heal.
      for (const team of teams.keys()) if (team !== round.teamOf(player)) addScore(team);
    });

    return {
      respawnAt(player) {
        if (!round.has(player)) return undefined;
        return realm.around(player.motion).island.markers.find(({ name }) => name === spawnOf(player));
      },
      tickPlayer(player) {
        const [isPlaying, shield] = [round.isPlaying(player), shieldOf(player)];
        // A hero whose player is reloading would otherwise be a free point.
        if (player.vitals.life !== 'alive' || !player.isConnected) shield.sinceMs = realm.nowMs;
        fight.heroOf(player.hero).isShielded =
          isPlaying && realm.nowMs < shield.sinceMs + 1000 * config.shieldSeconds;
        setWeapon(player, isPlaying ? config.weapon : undefined);
      },
    };
  },
});
