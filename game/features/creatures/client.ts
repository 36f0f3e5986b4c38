import { defineClient } from '@tidewake/client-core';
import { Batch, bakeSolid, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { ball } from '@tidewake/client-core/shapes';
import { castShadow } from '@tidewake/client-core/stage';
import type { EntityView } from '@tidewake/netcode';
import { floorAround } from '@tidewake/sim';
import { Matrix4, Vector3 } from 'three';
import combatClient from '../combat/client.ts';
import { WARNING, WedgeSet } from '../combat/client/warnings.ts';
import { targetHeight } from '../combat/shared/attack.ts';
import { Actor } from './client/actor.ts';
import {
  bodyOf,
  creatures,
  heightOf,
  isGoing,
  sourceOf,
  type Creature,
  type CreatureRules,
} from './shared.ts';

const MOST_PLAIN = 512;
const WARNING_LIFT = 0.08;
/** What a creature that shoots shows as it winds up: a narrow mark of the way that it faces. */
const AIM_WARNING = { reach: 2.5, degrees: 24 };

/** A round thing with two eyes, one unit across and high, that faces +X. */
const plainShape = () => [
  ball('#9a6bd0', 0.5).at(0, 0.5, 0),
  ...[-0.17, 0.17].flatMap((side) => [
    ball('#ffffff', 0.13).at(0.38, 0.68, side),
    ball('#16303f', 0.06).at(0.48, 0.69, side),
  ]),
];

export default defineClient(creatures, {
  setup(game, { config, use }) {
    const { connection, stage } = game;
    const inView = connection.track((state) => creatures.stateOf(state).live);
    const kinds = new Map<string, CreatureRules>();
    const bodies = new Map(Object.entries(config).map(([kind, rules]) => [kind, bodyOf(kind, rules)]));
    const actors = new Map<EntityView<Creature>, Actor>();
    const plain = new Batch(stage.scene, bakeSolid(plainShape()), solidMaterial, MOST_PLAIN);
    castShadow(plain.mesh);
    const warnings = new WedgeSet(stage.scene, WARNING);
    const [matrix, scale] = [new Matrix4(), new Vector3()];
    const alive = () =>
      [...inView.values()].filter(({ state }) => !isGoing(state.mode) && kinds.has(state.kind));
    const { shots, threats } = use(combatClient);

    function addKind(kind: string, rules: CreatureRules): void {
      kinds.set(kind, rules);
      if (rules.attack.projectile) shots.hostile.set(sourceOf(kind), rules.attack.projectile);
    }

    /** For a kind that a feature draws by itself, from `inView`. */
    function takeOver(kind: string, rules: CreatureRules): void {
      addKind(kind, rules);
      bodies.delete(kind);
    }

    function draw(actor: Actor): void {
      const { view, rules, position, presence } = actor;
      const { attack, radius } = rules;
      if (!actor.holder) {
        const squash = view.state.mode === 'dead' ? 0.3 : 1;
        scale.set(2 * radius, squash * heightOf(rules), 2 * radius).multiplyScalar(presence);
        plain.add(
          matrix.makeRotationY(actor.yaw).scale(scale).setPosition(position),
          glowOf('#ffffff', actor.flash),
        );
      } else if (!actor.holder.parent) stage.scene.add(actor.holder);
      stage.shadows.addUnderCaster(position.x, position.y, position.z, radius * presence);
      if (view.state.mode !== 'windingUp') return;
      const floor = floorAround(connection.island, view.position);
      warnings
        .of(attack.projectile ? AIM_WARNING : attack)
        .add(
          position,
          view.yaw,
          actor.modeSeconds / attack.windUpSeconds,
          (x, z) => floor(x, z) + WARNING_LIFT,
        );
    }

    for (const [kind, rules] of Object.entries(config)) addKind(kind, rules);
    game.foes.add(() => alive().map(({ position }) => position));
    shots.targets.push(() =>
      alive().map(({ position, state }) => {
        const rules = kinds.get(state.kind)!;
        return { position, radius: rules.radius, height: targetHeight(heightOf(rules)) };
      }),
    );

    return {
      api: { inView, takeOver },
      update({ dtSeconds }) {
        for (const [view, actor] of actors)
          if (inView.get(view.id) !== view && actors.delete(view)) actor.dispose();
        for (const view of inView.values()) {
          const { kind } = view.state;
          if (view.state.mode === 'windingUp' && kinds.has(kind))
            threats.warnOf(view, kinds.get(kind)!.attack);
          if (!bodies.has(kind)) continue;
          if (!actors.has(view)) actors.set(view, new Actor(view, kinds.get(kind)!, bodies.get(kind), game));
          if (actors.get(view)!.update(dtSeconds)) draw(actors.get(view)!);
        }
        plain.flush();
        warnings.flush();
      },
      dispose() {
        for (const part of [...actors.values(), plain, warnings]) part.dispose();
      },
    };
  },
});
