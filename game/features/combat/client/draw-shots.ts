import type { Game } from '@tidewake/client-core';
import { Batch, bakeSolid, burst, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { ball } from '@tidewake/client-core/shapes';
import { floorUnder } from '@tidewake/sim';
import { Group, Object3D, Vector3 } from 'three';
import { loadModel } from '@tidewake/client-core/stage';
import type { Shots, ShownShot } from '../shared/shots.ts';

const MOST_BOLTS = 512;
/** A bolt is drawn as long as it flies in this time, so that a fast one is a streak and a slow one a ball. */
const STREAK_SECONDS = 0.04;
/** A bolt that lands sooner than this may show for one frame only, so its streak stays and thins for this long. */
const TRAIL_SECONDS = 0.18;
const SPARKS = { count: 7, size: 0.1, speed: 2.2, rise: 2, gravity: 9, seconds: 0.35 };

const [bolt, ahead, tail] = [new Object3D(), new Vector3(), new Vector3()];

/** Draws the shots in the air, with shadows that show where on the floor they are. */
export function drawShots({ stage, connection }: Game, shots: Shots) {
  const root = new Group();
  const bolts = new Batch(root, bakeSolid([ball('#ffffff', 1)]), solidMaterial, MOST_BOLTS);
  const models = new Map<string, Object3D | undefined>();
  const copies = new Map<ShownShot, Object3D>();
  /** The seconds that each has left. */
  const trails = new Map<ShownShot, number>();
  stage.scene.add(root);
  shots.landed.on((at, shot) => {
    burst({ ...SPARKS, colours: [shot.colour] }, at);
    if (shot.seconds < TRAIL_SECONDS && !shot.rules.model) trails.set(shot, TRAIL_SECONDS);
  });

  /** It trails its tip, so that it pokes through no wall, and never reaches back past the muzzle. */
  function addBolt({ flight, rules, seconds, colour }: ShownShot, widthFrac: number): void {
    bolt.position.copy(flight.pointAt(seconds));
    tail.copy(flight.pointAt(Math.max(0, seconds - STREAK_SECONDS)));
    const halfLength = Math.max(rules.radius, tail.distanceTo(bolt.position) / 2);
    bolt.position.lerp(tail, 0.5);
    bolt.lookAt(ahead.copy(flight.pointAt(seconds + STREAK_SECONDS)));
    bolt.scale.set(widthFrac * rules.radius, widthFrac * rules.radius, halfLength);
    bolt.updateMatrix();
    bolts.add(bolt.matrix, glowOf(colour));
  }

  /** A bolt stands in until the model has loaded. */
  function copyFor(shot: ShownShot): Object3D | undefined {
    const file = shot.rules.model;
    if (file === undefined || copies.has(shot)) return copies.get(shot);
    if (!models.has(file)) {
      models.set(file, undefined);
      loadModel(file).then(({ scene }) => models.set(file, scene), console.error);
    }
    const copy = models.get(file)?.clone();
    if (copy) copies.set(shot, root.add(copy).children.at(-1)!);
    return copy;
  }

  return {
    update(flying: readonly ShownShot[], dtSeconds: number): void {
      for (const [shot, copy] of copies)
        if (!flying.includes(shot) && copies.delete(shot)) copy.removeFromParent();
      for (const shot of flying) {
        const { flight, rules, seconds } = shot;
        const [at, model] = [flight.pointAt(seconds), copyFor(shot)];
        stage.shadows.add(at.x, floorUnder(connection.island, at), at.z, Math.max(0.15, rules.radius));
        model?.position.copy(at);
        model?.lookAt(ahead.copy(flight.pointAt(seconds + STREAK_SECONDS)));
        if (!model) addBolt(shot, 0.7);
      }
      for (const [shot, secondsLeft] of trails) {
        addBolt(shot, (0.5 * secondsLeft) / TRAIL_SECONDS);
        if (secondsLeft > dtSeconds) trails.set(shot, secondsLeft - dtSeconds);
        else trails.delete(shot);
      }
      bolts.flush();
    },
    dispose(): void {
      bolts.dispose();
      root.removeFromParent();
    },
  };
}
