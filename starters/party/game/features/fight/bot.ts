import { PRIORITY, canReach, defineBot, nearestTo, type Plan } from '@tidewake/bot-core';
import type { Vec2, Vec3 } from '@tidewake/schema';
import { canSee, floorUnder, groundDistance, pickOne, pointAhead, yawToward } from '@tidewake/sim';
import { MUZZLE_HEIGHT, heroHitEvent } from '../combat/shared/attack.ts';
import { isPlaying } from '../matches/shared.ts';
import { pads } from '../pads/shared.ts';
import { fight, hitRuleIn } from './shared.ts';

/** A bot aims where its enemy was as it last decided, and up to this far off. Raise it for easier bots. */
const AIM_ERROR_UNITS = 1.4;
const RANGE_UNITS = { fire: 16, close: 8 };
/** In each decision. */
const CHANCE = { turnBack: 0.2, takePad: 0.06 };
/** Bots leave a hero alone this near a spawn until their first hit, so that a new player can find the controls. */
const PEACE_UNITS = 4.5;
const STRIDE_UNITS = 2.5;
const MIDDLE = { x: 0, z: 0 };

export default defineBot(fight, {
  setup({ connection, random }) {
    const { hero } = connection;
    const mayHit = hitRuleIn(connection);
    const hasFloor = (at: Vec3) => floorUnder(connection.island.still, at) > connection.island.body.bottom;
    const isAtSpawn = (at: Vec2) =>
      connection.island.markers.some(
        (marker) => marker.type === 'spawn' && groundDistance(marker, at) < PEACE_UNITS,
      );
    const blur = (units: number) => units + (2 * random() - 1) * AIM_ERROR_UNITS;
    let [side, isJumping] = [1, false];
    let pad: Vec3 | undefined;
    const hitters = new Set<string>();
    connection.on(heroHitEvent, ([by]) => void hitters.add(by));

    /** Circles an enemy, nearer if they are far. It turns back at an edge. */
    function strafe(enemy: Vec2): Plan {
      const turn = groundDistance(hero.position, enemy) > RANGE_UNITS.close ? Math.PI / 4 : Math.PI / 2;
      const step = pointAhead(hero.position, yawToward(hero.position, enemy) + side * turn, STRIDE_UNITS);
      const isSafe = hasFloor({ ...step, y: hero.position.y });
      if (!isSafe || random() < CHANCE.turnBack) side = -side;
      return { steerTo: isSafe ? step : MIDDLE };
    }

    function shootAt({ x, y, z }: Vec3): Plan {
      const aimAt = { x: blur(x), z: blur(z) };
      const aimPitch = Math.atan2(blur(y) - hero.position.y, groundDistance(hero.position, aimAt));
      return { aimAt, aimPitch, press: ['attack'] };
    }

    function decide(): Plan | undefined {
      if (!isPlaying(connection, fight)) return undefined;
      const { island: map, motion } = connection;
      // Over the edge, it makes for the middle with a double jump.
      isJumping = !isJumping;
      if (!hasFloor(motion)) return { steerTo: MIDDLE, press: isJumping ? ['jump'] : [] };

      const me = { id: hero.id, hero: hero.state };
      const enemies = [...connection.heroes.values()].filter(
        ({ id, state, life, position }) =>
          life === 'alive' && (hitters.has(id) || !isAtSpawn(position)) && mayHit(me, { id, hero: state }),
      );
      const isSeen = ({ position }: { position: Vec3 }) =>
        canSee(map, motion, MUZZLE_HEIGHT, position, MUZZLE_HEIGHT);
      const seen = nearestTo(motion, enemies, RANGE_UNITS.fire, isSeen)?.position;
      const shot = seen && shootAt(seen);

      if (random() < CHANCE.takePad) pad ??= pickOne(pads.layoutOf(map) ?? [], random);
      if (pad && (pads.motionOf(motion).padSteps > 0 || !canReach(connection, pad))) pad = undefined;
      if (pad) return { ...shot, goTo: pad };
      if (seen) return { ...shot, ...strafe(seen) };
      const hidden = nearestTo(motion, enemies, Infinity, () => true)?.position;
      return hidden && canReach(connection, hidden) ? { goTo: hidden } : strafe(hidden ?? MIDDLE);
    }

    return { behaviours: [{ priority: PRIORITY.fight, decide }] };
  },
});
