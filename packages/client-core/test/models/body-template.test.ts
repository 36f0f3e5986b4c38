import { bodyModel } from '@tidewake/schema';
import { AnimationClip, BoxGeometry, Group, Mesh, NumberKeyframeTrack, Vector3, type Object3D } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { mountName } from '../../src/models/body/mounts.ts';
import { createTemplate } from '../../src/models/body/template.ts';

/** As three's loader leaves a node: its name in the file is kept aside. */
const named = <Node extends Object3D>(node: Node, name: string, loaded = name) =>
  Object.assign(node, { name: loaded, userData: { name } });

/** 1.75 u tall, with arms that hang 0.6 u from shoulders 1.4 u up, and no hands. */
function handless(): GLTF {
  const arm = (name: string, x: number) => {
    const mesh = named(new Mesh(new BoxGeometry(0.1, 0.6, 0.1).translate(0, -0.3, 0)), name);
    mesh.position.set(x, 1.4, 0);
    return mesh;
  };
  const torso = named(
    new Mesh(new BoxGeometry(0.4, 1.75, 0.3).translate(0, 0.875, 0)),
    'rig:torso',
    'rigtorso',
  );
  const scene = new Group().add(torso.add(arm('arm-left', 0.3), arm('arm-right', -0.3)));
  return { scene, animations: [] } as unknown as GLTF;
}

const entry = (more = {}) => bodyModel.parse({ id: 'a', name: 'A', file: 'a.glb', ...more });

it('puts gear at the end of an arm that has no hand, pointing ahead', () => {
  const { root } = createTemplate([handless()], entry());
  const mount = root.getObjectByName(mountName('rightHand'))!;
  const close = (...values: number[]) => values.map((value): unknown => expect.closeTo(value, 2));
  expect(mount.getWorldPosition(new Vector3()).toArray()).toEqual(close(-0.3, 0.8, 0));
  expect(new Vector3(0, 1, 0).transformDirection(mount.matrixWorld).toArray()).toEqual(close(0, 0, 1));
});

it("plays a clip from another file on the body's nodes of the same names", () => {
  const tracks = ['rig2torso', 'tail'].map(
    (node) => new NumberKeyframeTrack(`${node}.quaternion`, [0], [0, 0, 0, 1]),
  );
  const scene = new Group().add(named(new Group(), 'rig2:torso', 'rig2torso'), named(new Group(), 'tail'));
  const clipFile = { scene, animations: [new AnimationClip('mixamo.com', 1, tracks)] } as unknown as GLTF;
  const { clips } = createTemplate([handless(), clipFile], entry({ animations: ['Fast Run.glb'] }));
  expect(clips.run!.upper.tracks.map(({ name }) => name)).toEqual(['rigtorso.quaternion']);
});

it('shows the weapon of a body that wears no gear, and leaves it out of its height', () => {
  const armed = handless();
  armed.scene.add(named(new Mesh(new BoxGeometry(0.1, 6, 0.1)), 'Orc_Spear'));
  const spears = [true, false].map((wearsGear) =>
    createTemplate([armed], entry(), wearsGear).root.getObjectByName('Orc_Spear')!,
  );
  expect(spears.map(({ visible }) => visible)).toEqual([false, true]);
  expect(spears[1]!.getWorldScale(new Vector3()).y).toBeCloseTo(1);
});
