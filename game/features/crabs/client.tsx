import { defineClient } from '@tidewake/client-core';
import { isOnScreen } from '@tidewake/client-core/effects';
import type { EntityView } from '@tidewake/netcode';
import { groundDistance } from '@tidewake/sim';
import { Wedges } from '../combat/client/wedges.ts';
import { combat } from '../combat/shared.ts';
import { arcTouches, isOnSameFloor } from '../combat/shared/arc.ts';
import hintsClient from '../hints/client.tsx';
import { CrabActor } from './client/crab-actor.ts';
import { CrabMeshes } from './client/crab-meshes.ts';
import { crabs, type Crab } from './shared.ts';
import { isCrabLeaving } from './shared/crab.ts';

const WARNING_LIFT = 0.08;
const LESSON_UNITS = 9;

/** The ground that the pinch will cover. It fills from the crab outward, and the claws close when it is full. */
const WARNING = /* glsl */ `
  float rim = min(1.0 - outward, min(across, 1.0 - across) * outward * 2.0);
  if (rim < 0.035) return vec4(0.45, 0.01, 0.01, 0.95);
  return vec4(1.0, 0.04, 0.02, outward < 0.25 + 0.75 * progress ? 0.85 : 0.4);`;

export default defineClient(crabs, {
  setup({ connection, stage, camera, controls, foes }, { config: rules, use }) {
    const { hero, data } = connection;
    const { swing } = combat.configOf(data.world);
    const inView = connection.track((state) => crabs.stateOf(state).live);
    const actors = new WeakMap<EntityView<Crab>, CrabActor>();
    const meshes = new CrabMeshes(stage.scene);
    const warnings = new Wedges(stage.scene, rules.pinch, WARNING);
    const surfaceAt = (x: number, z: number) =>
      Math.max(connection.island.heightAt(x, z), connection.waterLevel) + WARNING_LIFT;
    let { swings } = hero;

    function show(crab: EntityView<Crab>, swung: boolean, dtSeconds: number): void {
      const actor = actors.get(crab) ?? new CrabActor(crab, connection);
      actors.set(crab, actor);
      const { mode } = crab.state;
      const inArc =
        swung &&
        isOnSameFloor(hero.position, crab.position) &&
        arcTouches(swing, hero.position, hero.yaw, crab.position, rules.radius);
      if (inArc && !isCrabLeaving(mode)) actor.foreseeHit();

      const posture = actor.act(dtSeconds);
      if (actor.scale === 0 || !isOnScreen(camera.rig, crab.position)) return;
      const { x, y, z } = camera.rig.snapToArtGrid(crab.position, actor.position);
      meshes.add(actor, posture);
      stage.shadows.add(x, y, z, 0.6 * actor.scale * posture.size * Math.min(1, 1 + posture.height));
      if (mode === 'windingUp')
        warnings.add(actor.position, crab.yaw, actor.modeSeconds / rules.windUpSeconds, surfaceAt);
    }

    const isNear = (wanted: (crab: Crab) => boolean) =>
      [...inView.values()].some(
        ({ position, state }) => wanted(state) && groundDistance(position, hero.position) < LESSON_UNITS,
      );
    use(hintsClient).addLesson({
      id: 'crabs',
      urgency: 30,
      Text: () => (
        <>
          A crab! <kbd>{controls.label('attack')}</kbd> swings the way you aim. When it rears up,{' '}
          <b>get out of the red</b>.
        </>
      ),
      applies: () => isNear(({ mode }) => !isCrabLeaving(mode)),
      isLearned: () => hero.swings > 0 && isNear(({ mode }) => mode === 'dead'),
    });
    foes.add(() =>
      [...inView.values()].filter(({ state }) => !isCrabLeaving(state.mode)).map(({ position }) => position),
    );

    return {
      update({ dtSeconds }) {
        for (const crab of inView.values()) show(crab, hero.swings !== swings, dtSeconds);
        swings = hero.swings;
        meshes.flush();
        warnings.flush();
      },
      dispose() {
        meshes.dispose();
        warnings.dispose();
      },
    };
  },
});
