import { defineClient, t, tRich } from '@tidewake/client-core';
import { isOnScreen } from '@tidewake/client-core/effects';
import type { EntityView } from '@tidewake/netcode';
import { groundDistance } from '@tidewake/sim';
import { WARNING } from '../combat/client/warnings.ts';
import { Wedges } from '../combat/client/wedges.ts';
import { arcOf, combat, weaponOf } from '../combat/shared.ts';
import { swingTouches } from '../combat/shared/arc.ts';
import creaturesClient from '../creatures/client.ts';
import { isGoing, type Creature } from '../creatures/shared.ts';
import hintsClient from '../hints/client.tsx';
import { CrabActor } from './client/crab-actor.ts';
import { CrabMeshes } from './client/crab-meshes.ts';
import { CRAB, asCreature, crabs } from './shared.ts';

const WARNING_LIFT = 0.08;
const LESSON_UNITS = 9;

export default defineClient(crabs, {
  setup({ connection, stage, camera, controls }, { config: rules, use }) {
    const { hero, data } = connection;
    const { inView, takeOver } = use(creaturesClient);
    const crabsInView = () => [...inView.values()].filter(({ state }) => state.kind === CRAB);
    takeOver(CRAB, asCreature(rules));
    const actors = new WeakMap<EntityView<Creature>, CrabActor>();
    const meshes = new CrabMeshes(stage.scene);
    const warnings = new Wedges(stage.scene, rules.pinch, WARNING);
    const surfaceAt = (x: number, z: number) =>
      Math.max(connection.island.heightAt(x, z), connection.waterLevel) + WARNING_LIFT;
    let { swings } = hero;

    function show(crab: EntityView<Creature>, swung: boolean, dtSeconds: number): void {
      const actor = actors.get(crab) ?? new CrabActor(crab, connection);
      actors.set(crab, actor);
      const { mode } = crab.state;
      const attack = weaponOf(hero.worn, connection.items)?.attack;
      const arc = arcOf(attack, combat.configOf(data.world));
      const inArc =
        swung &&
        !attack?.projectile &&
        swingTouches(connection.island, arc, hero.position, hero.yaw, crab.position, rules.radius);
      if (inArc && !isGoing(mode)) actor.foreseeHit();

      const posture = actor.act(dtSeconds);
      if (actor.scale === 0 || !isOnScreen(camera.rig, crab.position)) return;
      const { x, y, z } = camera.rig.snapToArtGrid(crab.position, actor.position);
      meshes.add(actor, posture);
      stage.shadows.addUnderCaster(
        x,
        y,
        z,
        0.6 * actor.scale * posture.size * Math.min(1, 1 + posture.height),
      );
      if (mode === 'windingUp')
        warnings.add(actor.position, crab.yaw, actor.modeSeconds / rules.windUpSeconds, surfaceAt);
    }

    const isNear = (wanted: (crab: Creature) => boolean) =>
      crabsInView().some(
        ({ position, state }) => wanted(state) && groundDistance(position, hero.position) < LESSON_UNITS,
      );
    use(hintsClient).addLesson({
      id: 'crabs',
      urgency: 30,
      Text() {
        const key = controls.label('attack');
        const dodge = <b>{t('get out of the red')}</b>;
        return (
          <>
            {key
              ? tRich('A crab! {key} swings the way you aim. When it rears up, {dodge}.', {
                  key: <kbd>{key}</kbd>,
                  dodge,
                })
              : tRich('A crab! Choose a control for Attack in the menu. When it rears up, {dodge}.', {
                  dodge,
                })}
          </>
        );
      },
      applies: () => isNear(({ mode }) => !isGoing(mode)),
      isLearned: () => hero.swings > 0 && isNear(({ mode }) => mode === 'dead'),
    });

    return {
      update({ dtSeconds }) {
        for (const crab of crabsInView()) show(crab, hero.swings !== swings, dtSeconds);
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
