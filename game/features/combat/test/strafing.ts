import { groundDistance } from '@tidewake/sim';
import { until, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { aimAt, attack, launchArena } from './arena.ts';

const ROUND_TRIP_MS = 150;
/** It touches a hero within 0.35 + 0.25 u of their middle, and the server allows 0.2 u more. */
const BLASTER = { damage: 1, cooldownSeconds: 0.1, projectile: { speed: 1000, range: 40, radius: 0.25 } };
/** How far to the side of the target's middle each shot is aimed. The server's own copy of them is about 1.5 u ahead. */
const ASIDE = { on: [-0.3, 0.3], off: [-1.3, 1.3] };

/** Each game needs a test file of its own. */
export async function testStrafing(world: object): Promise<void> {
  const join = await launchArena({ ...world, combat: { weapon: 'blaster', weapons: { blaster: BLASTER } } });

  async function shootAtStrafer(z: number, ...xs: number[]) {
    const [shooter, target] = await Promise.all(
      xs.map((x, side) => join(side, { x, y: 0, z }, ROUND_TRIP_MS)),
    );
    const { connection, shots, hitIds, eachFrame } = shooter!;
    const { position } = connection.heroes.get(target!.player.id)!;
    expect([shooter, target].map((each) => each!.player.motion.mover >= 0)).toEqual(xs.map((x) => x > 16));

    // The target turns back every 0.7 s, and stays across from the shooter.
    target!.eachFrame.add(() => {
      const { hero, roomMs } = target!.connection;
      const behind = connection.hero.position.z - hero.position.z;
      const z = Math.abs(behind) > 3 ? Math.sign(behind) : Math.sign((roomMs % 1400) - 700);
      target!.connection.setIntent({ move: { x: 0, z } });
    });
    let aside = 0;
    eachFrame.add(() => aimAt(connection, { ...position, z: position.z + aside }));
    await waitTicks(connection, 10);

    const results = [];
    for (aside of [...ASIDE.on, ...ASIDE.off]) {
      const before = hitIds.length;
      await waitTicks(connection, 2);
      const isOnTarget = shots.preview()!.isOnTarget;
      attack(connection);
      await waitTicks(connection, 8);
      results.push([aside, isOnTarget, hitIds.length > before]);
    }
    return results;
  }

  it('at 150 ms, on the floor or a ferry, shots on a strafing target hit and shots beside it miss', async () => {
    // The pairs play at once, far apart.
    const [onFloor, targetRides, shooterRides, bothRide] = await Promise.all([
      shootAtStrafer(-45, 2, 12),
      shootAtStrafer(-15, 10, 20),
      shootAtStrafer(15, 20, 10),
      shootAtStrafer(45, 17, 23),
    ]);
    const wanted = [
      ...ASIDE.on.map((units) => [units, true, true]),
      ...ASIDE.off.map((units) => [units, false, false]),
    ];
    expect({ onFloor, targetRides, shooterRides, bothRide }).toEqual({
      onFloor: wanted,
      targetRides: wanted,
      shooterRides: wanted,
      bothRide: wanted,
    });
  });

  it('finds a hero who runs onto a ferry and off it where the screen draws them', async () => {
    const [viewer, runner] = await Promise.all(
      [10, 14].map((x, side) => join(side, { x, y: 0, z: 0 }, ROUND_TRIP_MS)),
    );
    const { connection, realm, eachFrame } = viewer!;
    const { motion, id } = runner!.player;
    let worst = 0;
    eachFrame.add(() => {
      const judged = realm.history.seenAt(motion, connection.roomMs, connection.tick);
      worst = Math.max(worst, groundDistance(judged, connection.heroes.get(id)!.position));
    });
    for (const x of [1, -1]) {
      runner!.connection.setIntent({ move: { x, z: 0 } });
      await until(() => motion.mover >= 0 === x > 0);
      await waitTicks(connection, 10);
    }
    await waitTicks(connection, 10);
    expect(worst).toBeLessThan(0.15);
  });
}
