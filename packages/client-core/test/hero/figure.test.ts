import {
  BASE_BODIES,
  BONES,
  DEFAULT_BODY,
  itemsFile,
  withoutAbsentFeatures,
  type Appearance,
  type BoneName,
} from '@tidewake/schema/internal';
import { Box3, Matrix4, Mesh, Vector3, type Object3D } from 'three';
import { describe, expect, it, vi } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import {
  IDLE_ACTIVITY,
  createFigure,
  createItemModel,
  type Activity,
  type Figure,
} from '../../src/hero/index.ts';
import '../../src/hero/shapes/costumes.ts';
import { rigOf } from '../../src/hero/mesh/rig.ts';
import type { RigidSkin } from '../../src/stage/rigid-skin.ts';

const items = itemsFile.parse(withoutAbsentFeatures(written, []));
const armed = { weapon: 'cutlass', chest: 'breastplate', cloak: 'sailcloth-cloak' };

const make = (worn: Appearance['worn'] = {}, base = DEFAULT_BODY.base) =>
  createFigure({ body: { ...DEFAULT_BODY, base }, worn }, items);
const meshesOf = (root: Object3D) => root.getObjectsByProperty('isMesh', true) as RigidSkin[];
const meshOf = ({ root }: Figure) => meshesOf(root)[0]!;
const placeOf = (node: Object3D) => node.getWorldPosition(new Vector3());

function joint(figure: Figure, name: BoneName): Vector3 {
  const mesh = meshOf(figure);
  figure.root.updateMatrixWorld(true);
  const fromRest = mesh.getBone(BONES.indexOf(name), new Matrix4());
  return rigOf('slim').joints[name].clone().applyMatrix4(fromRest).applyMatrix4(mesh.matrixWorld);
}

function boundsOf({ root }: { root: Object3D }): Box3 {
  root.updateMatrixWorld(true);
  return new Box3().setFromObject(root, true);
}

function play(figure: Figure, activity: Partial<Activity>, seconds: number, frames = 30): Figure {
  for (let frame = 0; frame < frames; frame++)
    figure.animate({ ...IDLE_ACTIVITY, ...activity }, seconds / frames);
  return figure;
}

describe('a figure', () => {
  it.each(BASE_BODIES)('of a bare $name stands on the origin, about 1.75 u tall, facing +X', ({ id }) => {
    const figure = make({}, id);
    const { min, max } = boundsOf(figure);
    expect(Math.abs(min.y)).toBeLessThan(0.02);
    expect(Math.abs(max.y - 1.75)).toBeLessThan(0.1);
    expect(joint(figure, 'eyes').x).toBeGreaterThan(0.2);
    expect(placeOf(figure.socket('rightHand')).z).toBeGreaterThan(0.2);
  });

  it.each([
    ['rightHand', 'rightHand', 0.065],
    ['leftHand', 'leftHand', 0.065],
    ['head', 'head', 0.48 * 1.07],
    ['back', 'spine', Math.hypot(0.2, 0.145)],
    ['hip', 'hips', Math.hypot(0.18, 0.04, 0.11)],
  ] as const)('keeps the %s socket on its bone, whenever it is first asked for', (name, bone, distance) => {
    const figure = play(make(), { forwardSpeed: 6 }, 0.3);
    const socket = figure.socket(name);
    expect(placeOf(socket).distanceTo(joint(figure, bone))).toBeCloseTo(distance, 4);
    play(figure, { down: true }, 1);
    expect(placeOf(socket).distanceTo(joint(figure, bone))).toBeCloseTo(distance, 4);
  });

  it('is one mesh, whose material is shared and whose pose and colours are not', () => {
    const [runner, stander] = [make(armed), make(armed)];
    const before = boundsOf(stander);
    play(runner, { forwardSpeed: 6 }, 0.5);
    expect(meshesOf(runner.root)).toHaveLength(1);
    expect(meshOf(runner).geometry.groups).toEqual([]);
    expect(meshOf(runner).material).toBe(meshOf(stander).material);
    expect(meshOf(runner).geometry).not.toBe(meshOf(stander).geometry);
    expect(boundsOf(runner)).not.toEqual(before);
    expect(boundsOf(stander)).toEqual(before);
  });

  it('frees the geometry that a re-dress replaces, and the skeleton when the build changes', () => {
    const figure = make();
    const geometryFreed = vi.spyOn(meshOf(figure).geometry, 'dispose');
    const skeletonFreed = vi.spyOn(meshOf(figure).skeleton, 'dispose');
    figure.dress({ body: DEFAULT_BODY, worn: armed });
    expect(geometryFreed).toHaveBeenCalledOnce();
    figure.dress({ body: { ...DEFAULT_BODY, base: 'finfolk-broad' }, worn: armed });
    expect(skeletonFreed).toHaveBeenCalledOnce();
    expect(meshesOf(figure.root)).toHaveLength(1);
  });

  it('keeps its pose through a re-dress', () => {
    const figure = play(make(), { down: true }, 1);
    figure.dress({ body: DEFAULT_BODY, worn: { head: 'bandana' } });
    expect(joint(figure, 'head').y).toBeLessThan(0.4);
  });
});

describe('animation', () => {
  it('breathes while idle', () => {
    const figure = make();
    const before = joint(figure, 'eyes');
    expect(joint(play(figure, {}, 0.7), 'eyes').distanceTo(before)).toBeGreaterThan(0.01);
  });

  it('puts each foot ahead in turn on a run', () => {
    const figure = make();
    const leads = Array.from({ length: 30 }, () => {
      play(figure, { forwardSpeed: 6 }, 1 / 30, 1);
      return joint(figure, 'leftFoot').x - joint(figure, 'rightFoot').x;
    });
    expect(Math.max(...leads)).toBeGreaterThan(0.4);
    expect(Math.min(...leads)).toBeLessThan(-0.4);
  });

  it('swings from right to left when the counter changes, and not for the count it first sees', () => {
    const figure = play(make(armed), { swings: 7 }, 0.02);
    const resting = joint(figure, 'rightHand');
    expect(resting.y).toBeLessThan(0.9);
    expect(joint(play(figure, { swings: 8 }, 0.02), 'rightHand').z).toBeGreaterThan(0.4);
    expect(joint(play(figure, { swings: 8 }, 0.17), 'rightHand').z).toBeLessThan(0);
    expect(joint(play(figure, { swings: 8 }, 0.4), 'rightHand').distanceTo(resting)).toBeLessThan(0.05);
  });

  it('squashes on a hit and recovers', () => {
    const figure = play(make(), {}, 0.1);
    expect(boundsOf(play(figure, { hits: 1 }, 0.01)).max.y).toBeLessThan(1.6);
    expect(boundsOf(play(figure, { hits: 1 }, 0.5)).max.y).toBeGreaterThan(1.7);
  });

  it('is lying down in its first frame if it comes into view downed', () => {
    expect(boundsOf(play(make(), { down: true }, 0.001, 1)).max.y).toBeLessThan(0.7);
  });

  it('reaches the same pose at 10 and at 240 frames a second', () => {
    const footAt = (frames: number) => joint(play(make(), { forwardSpeed: 6 }, 1, frames), 'leftFoot');
    expect(footAt(10).distanceTo(footAt(240))).toBeLessThan(0.001);
  });

  it('stays inside the sphere that it is culled by', () => {
    const figure = make({ weapon: 'gaff', shield: 'gaff', cloak: 'admirals-cloak' }, 'islander-broad');
    const mesh = meshOf(figure);
    for (const activity of [
      {},
      { swings: 1 },
      { dashing: true, forwardSpeed: 22 },
      { grounded: false },
      { down: true },
    ]) {
      for (let frame = 0; frame < 8; frame++) {
        play(figure, activity, 0.04, 1).root.updateMatrixWorld(true);
        const vertex = new Vector3();
        let farthest = 0;
        for (let index = 0; index < mesh.geometry.getAttribute('position').count; index++) {
          farthest = Math.max(
            farthest,
            mesh.boundingSphere!.distanceToPoint(mesh.getVertexPosition(index, vertex)),
          );
        }
        expect(farthest).toBe(0);
      }
    }
  });
});

it.each(items.items)('$id has a model of its own, centred on the origin', (item) => {
  const model = createItemModel(item);
  expect(model.root.children).toEqual([expect.any(Mesh)]);
  expect(boundsOf(model).getCenter(new Vector3()).length()).toBeLessThan(1e-6);
  expect(boundsOf(model).getSize(new Vector3()).length()).toBeGreaterThan(0.1);
});
