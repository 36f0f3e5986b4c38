import type { Game } from '@tidewake/client-core';
import { Batch, fadeNearEye } from '@tidewake/client-core/effects';
import { groundDistance } from '@tidewake/sim';
import { ConeGeometry, CylinderGeometry, MeshLambertMaterial, Object3D, SphereGeometry } from 'three';
import type { BufferGeometry, MeshLambertMaterialParameters } from 'three';
import { MUZZLE_HEIGHT } from '../../combat/shared/attack.ts';
import { isInRound, matches, teamOf } from '../../matches/shared.ts';
import { fight } from '../shared.ts';

/** Your own team's hats are left off this near you, where they would hide what you aim at. */
const CLEAR_UNITS = 3;

/** Gives each fighter a blaster, a hat in the shape of their team's mark, and a bubble while they are shielded. */
export function drawGear({ connection, stage }: Game) {
  const { capacity, movement } = connection.data.world;
  const materials: MeshLambertMaterial[] = [];
  function batchOf(shape: BufferGeometry, look: MeshLambertMaterialParameters): Batch {
    const material = fadeNearEye(new MeshLambertMaterial(look));
    materials.push(material);
    return new Batch(stage.scene, shape, material, capacity);
  }

  const barrel = new CylinderGeometry(0.09, 0.16, 0.6).rotateZ(Math.PI / 2).translate(0.45, 0, 0.58);
  const blasters = batchOf(barrel, { color: '#ffd23f' });
  const bubbles = batchOf(new SphereGeometry(1.1), { emissive: '#ffffff', transparent: true, opacity: 0.3 });
  const hats = matches.configOf(connection.data.world).teams.map(({ tint }, team) => {
    const shape = team === 0 ? new ConeGeometry(0.3, 0.6) : new SphereGeometry(0.26);
    return batchOf(shape.translate(0, movement.height - MUZZLE_HEIGHT, 0), { color: tint });
  });
  const [batches, chest] = [[blasters, bubbles, ...hats], new Object3D()];

  return {
    update(): void {
      for (const hero of isInRound(connection, fight) ? connection.heroes.values() : []) {
        if (hero.life !== 'alive') continue;
        chest.position.copy(hero.position).y += MUZZLE_HEIGHT;
        chest.rotation.set(0, hero.yaw, 0);
        chest.updateMatrix();
        const team = teamOf(connection.state, hero.id);
        const isInTheWay =
          team === teamOf(connection.state, connection.hero.id) &&
          groundDistance(hero.position, connection.hero.position) < CLEAR_UNITS;
        if (!isInTheWay) hats[team]?.add(chest.matrix);
        if (fight.heroOf(hero.state).isShielded) bubbles.add(chest.matrix);
        chest.rotateZ(hero.aimPitch).updateMatrix();
        blasters.add(chest.matrix);
      }
      for (const batch of batches) batch.flush();
    },
    dispose(): void {
      for (const each of [...batches, ...materials]) each.dispose();
    },
  };
}
