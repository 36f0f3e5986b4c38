import { t } from '@colyseus/schema';
import type { Connection } from '@tidewake/netcode';
import { defineFeature, defineMessage, nonNegative, positive } from '@tidewake/schema';
import { z } from 'zod';
import { combat } from '../combat/shared.ts';
import type { HitRule } from '../combat/shared/hit-rules.ts';
import { NO_TEAM, matches, teamOf } from '../matches/shared.ts';
import { pads } from '../pads/shared.ts';

/** Both are heroes' ids. With no `by`, the hero fell by themselves. */
export const knockoutEvent = defineMessage(
  'knockout',
  z.object({ id: z.string(), by: z.string().optional() }),
);

/** A mode of `matches`: teams score by knocking each other out. Its map needs a spawn for each team: `team0`, `team1` and so on. */
export const fight = defineFeature({
  name: 'fight',
  requires: [matches, combat, pads],
  config: z.strictObject({
    seconds: positive(3600).default(90),
    scoreToWin: z.int().min(1).max(1000).default(15),
    shieldSeconds: nonNegative(60)
      .default(2.5)
      .describe('Nothing hurts a hero for this long after a respawn'),
    pointsForWin: z.int().min(0).max(1000).default(5).describe('Each knockout is worth one more'),
    weapon: z.string().min(1).max(200).default('blaster').describe('One of combat.weapons'),
  }),
  state: {
    room: { scores: t.array('uint16') },
    hero: { isShielded: t.boolean().default(false), isArmed: t.boolean().default(false) },
  },
  resetOnLogout: ['isArmed'],
  messages: [knockoutEvent],
  sounds: ['pop', 'score', 'respawn'],
});

/** The server judges by this rule. Pages and bots aim by it. */
export const hitRuleIn =
  (room: Pick<Connection, 'state'>): HitRule =>
  (attacker, target) => {
    const { phase, mode } = matches.stateOf(room.state);
    const [ours, theirs] = [teamOf(room.state, attacker.id), teamOf(room.state, target.id)];
    const areEnemies = ours !== theirs && ours !== NO_TEAM && theirs !== NO_TEAM;
    return phase === 'round' && mode === fight.name && areEnemies && !fight.heroOf(target.hero).isShielded;
  };

/** The team that is ahead, or `NO_TEAM` for a draw. */
export function leaderOf(scores: readonly number[]): number {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : NO_TEAM;
}

/** The other teams that have members. A small match may leave some teams empty. */
export const rivalsOf = (team: number, members: Iterable<{ team: number }>): number[] =>
  [...new Set(Array.from(members, (member) => member.team))].filter(
    (each) => each !== team && each !== NO_TEAM,
  );
