import type { Game } from '@tidewake/client-core';
import { Batch, bakeSolid, solidMaterial } from '@tidewake/client-core/effects';
import type { EntityView } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { floorAround, groundDistance, perMap, pointAhead, turnBetween, yawToward } from '@tidewake/sim';
import { MathUtils, Matrix4, Vector3 } from 'three';
import { strandOf } from '../../flats/shared/drifts.ts';
import { island } from '../../island/shared.ts';
import { isTidal, tide } from '../../tide/shared.ts';
import { tideOf } from '../../tide/shared/clock.ts';
import { isTideOut } from '../../tide/shared/danger.ts';
import { nearestWadeable } from '../../tide/shared/wading.ts';
import { isWithheld, type Pickup } from '../shared.ts';
import { fitsBag } from '../shared/fits-bag.ts';
import { pointerShape } from './shapes.ts';

/** Anything nearer is on screen, and needs no pointing out. */
const IN_SIGHT_UNITS = 6;
const CHOOSE_EVERY_SECONDS = 0.4;
const ORBIT_UNITS = 2.2;
/** From behind, an arrow that circled the hero would pass out of sight. It turns on the spot beside them. */
const BESIDE = { ahead: 1.5, left: 1.15 };
const EASE_RATE = 8;

const middleOfFlats = perMap((map) =>
  strandOf(map).filter(({ remoteness }, index) => remoteness > 0.3 && index % 16 === 0),
);

/** An arrow at the hero's feet, toward the nearest pick-up that they can wade to, or else the flats. */
export function createPointer(game: Game, pickups: ReadonlyMap<string, EntityView<Pickup>>) {
  const { connection, stage, camera } = game;
  const { hero } = connection;
  const batch = new Batch(stage.scene, bakeSolid(pointerShape()), solidMaterial, 1);
  const [matrix, scale] = [new Matrix4(), new Vector3()];
  let target: Vec2 | undefined;
  let chosenSeconds = -Infinity;
  let yaw = 0;
  let size = 0;

  /** Inland, the nearest flats may lie behind a tent or a hill. A trail is a clear run. */
  function waysOut(): readonly Vec2[] {
    const map = connection.island;
    const landings = island.layoutOf(map)?.trails.flatMap((trail) => trail.slice(-1)) ?? [];
    const landing = nearestWadeable(connection, hero.position, landings);
    const fromHome = (spot: Vec2) => groundDistance(map.home, spot);
    return landing && fromHome(hero.position) < fromHome(landing) - IN_SIGHT_UNITS
      ? [landing]
      : middleOfFlats(map);
  }

  function place(): Vec2 {
    const { view } = camera.rig;
    if (view.kind === 'orthographic') return pointAhead(hero.position, yaw, ORBIT_UNITS);
    const facing = yawToward({ x: 0, z: 0 }, view.forward);
    return pointAhead(pointAhead(hero.position, facing, BESIDE.ahead), facing + Math.PI / 2, BESIDE.left);
  }

  function choose(): Vec2 | undefined {
    if (!isTidal(connection.island) || !connection.island.hasTerrain) return undefined;
    if (hero.life !== 'alive' || !isTideOut(tideOf(connection), tide.configOf(connection.data.world)))
      return undefined;
    const takeable = [...pickups.values()].filter(
      ({ id, state }) => !isWithheld(connection.own, id) && fitsBag(state, connection.bag, connection.items),
    );
    const spots = takeable.length > 0 ? takeable.map(({ position }) => position) : waysOut();
    return nearestWadeable(connection, hero.position, spots);
  }

  const needsPointingOut = (spot: Vec2) =>
    groundDistance(hero.position, spot) > IN_SIGHT_UNITS && game.foesNear(hero.position).length === 0;

  return {
    /** Whether there is anywhere to send the hero. */
    hasTarget: () => target !== undefined,
    update(nowSeconds: number, dtSeconds: number): void {
      if (nowSeconds - chosenSeconds >= CHOOSE_EVERY_SECONDS)
        [target, chosenSeconds] = [choose(), nowSeconds];
      const shown = target && needsPointingOut(target) ? target : undefined;
      if (shown)
        yaw += turnBetween(yaw, yawToward(hero.position, shown)) * (1 - Math.exp(-EASE_RATE * dtSeconds));
      size = MathUtils.damp(size, shown ? 1 : 0, EASE_RATE, dtSeconds);
      if (size > 0.1) {
        const { x, z } = place();
        const y = Math.max(floorAround(connection.island, hero.position)(x, z), connection.waterLevel) + 0.25;
        batch.add(matrix.makeRotationY(yaw).scale(scale.setScalar(size)).setPosition(x, y, z));
      }
      batch.flush();
    },
    dispose: () => batch.dispose(),
  };
}
