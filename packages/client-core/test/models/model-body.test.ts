import { bodyModel } from '@tidewake/schema';
import { SOCKETS } from '@tidewake/schema/internal';
import { Box3, Group, Vector3, type Object3D, type SkinnedMesh } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it, vi } from 'vitest';
import { AnimationState, IDLE_ACTIVITY, type Activity } from '../../src/activity/activity.ts';
import { createModelBody, forgetFile, loadModel, type ModelBody } from '../../src/models/index.ts';
import { meshesOf } from '../../src/models/meshes.ts';
import { serveExamples } from './data-folder.ts';

const FRAME_SECONDS = 1 / 60;
const RUNNING = { forwardSpeed: 6 };

serveExamples();
let folders = 0;

/** @param alter changes the loaded file, to stand for one that was exported differently */
async function entryOf(changes: object = {}, alter?: (gltf: GLTF) => void, name = 'fox.glb') {
  const entry = bodyModel.parse({ id: 'body', name: 'Body', file: `${folders++}/${name}`, ...changes });
  alter?.(await loadModel(entry.file));
  return entry;
}

async function heroOf(entry: Awaited<ReturnType<typeof entryOf>>) {
  const body = createModelBody(entry);
  await body.ready;
  const animationState = new AnimationState();
  function play(activity: Partial<Activity>, seconds: number) {
    for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
      animationState.step({ ...IDLE_ACTIVITY, ...activity }, FRAME_SECONDS);
      body.animate(animationState, FRAME_SECONDS);
    }
    body.root.updateMatrixWorld(true);
  }
  play({}, FRAME_SECONDS);
  return { body, play, bone: (name: string) => body.root.getObjectByName(name)! };
}

const boxOf = ({ root }: ModelBody) => new Box3().setFromObject(root, true);
const placeOf = (node: Object3D) => node.getWorldPosition(new Vector3());
const inGroup = (change: (group: Group) => void) => (gltf: GLTF) => {
  const group = new Group().add(...gltf.scene.children);
  change(group);
  gltf.scene.add(group);
};

describe('a glTF body', () => {
  it.each<[string, (group: Group) => void]>([
    ['as it is', () => {}],
    ['in centimetres', (group) => group.scale.setScalar(100)],
    ['facing backward', (group) => group.rotateY(Math.PI)],
    ['facing sideways', (group) => group.rotateY(Math.PI / 2)],
    ['away from the origin', (group) => group.position.set(20, 3, -9)],
  ])('stands 1.75 u tall on the origin and faces +Z, when exported %s', async (_, change) => {
    const { body } = await heroOf(await entryOf({}, inGroup(change)));
    const box = boxOf(body);
    expect(box.min.y).toBeCloseTo(0, 2);
    expect(box.max.y).toBeCloseTo(1.75, 2);
    expect(placeOf(body.socket('head')).setY(0).length()).toBeLessThan(0.25);
    expect(placeOf(body.socket('rightHand')).x).toBeLessThan(-0.2);
    for (const socket of SOCKETS) expect(body.socket(socket).getWorldScale(new Vector3()).y).toBeCloseTo(1);
  });

  it('has its head, back and hip sockets on its surface', async () => {
    const { body, bone } = await heroOf(await entryOf());
    expect(placeOf(body.socket('head')).y).toBeGreaterThan(placeOf(bone('head')).y + 0.4);
    expect(placeOf(body.socket('back')).z).toBeLessThan(-0.15);
    // The tunic is 0.25 u from the middle there, and the hand beside it 0.4 u.
    expect(placeOf(body.socket('hip')).x).toBeCloseTo(0.25, 1);
  });

  it('holds a blade ahead and a shield outward at rest, though its wrists point along the arms', async () => {
    const { body } = await heroOf(await entryOf({}, (gltf) => (gltf.animations = [])));
    const hand = body.socket('rightHand');
    expect(new Vector3(0, 1, 0).transformDirection(hand.matrixWorld).z).toBeCloseTo(1);
    expect(new Vector3(0, 0, 1).transformDirection(body.socket('leftHand').matrixWorld).x).toBeCloseTo(1);
  });

  it.each(['forearm.L', 'forearmL'])('takes the bone %s for a socket, with an offset', async (node) => {
    const { body } = await heroOf(await entryOf({ sockets: { back: { node, offset: [0, 0.3, 0] } } }));
    const socket = body.socket('back');
    expect(socket.parent!.parent!.parent!.name).toBe('forearmL');
    expect(placeOf(socket).distanceTo(placeOf(socket.parent!.parent!))).toBeCloseTo(0.3);
  });

  it.each(['Spanner', 'hand.R'])(
    'hides what it came holding by the name %s, and still shows gear',
    async (name) => {
      const entry = await entryOf({ clips: { idle: 'Standby' }, hide: [name] }, undefined, 'robot.glb');
      const { body } = await heroOf(entry);
      const shown: Object3D[] = [];
      body.root.traverseVisible((node) => shown.push(node));
      expect(shown).toContain(body.socket('rightHand'));
      expect(
        meshesOf(body.root)
          .filter((mesh) => shown.includes(mesh))
          .map((mesh) => mesh.name),
      ).toEqual(['Robot']);
    },
  );

  it('keeps gear on its sockets when its file is saved again', async () => {
    const entry = await entryOf();
    const { body, bone } = await heroOf(entry);
    const [socket, oldHand] = [body.socket('rightHand'), bone('handR')];
    forgetFile(entry.file);
    await vi.waitFor(() => expect(bone('handR')).not.toBe(oldHand), 10_000);
    expect(bone('handR').getObjectById(socket.id)).toBe(socket);
  });
});

describe('its clips', () => {
  it('play on each hero alone', async () => {
    const entry = await entryOf();
    const [standing, fallen] = [await heroOf(entry), await heroOf(entry)];
    fallen.play({ down: true }, 3);
    standing.play({}, 3);
    expect(placeOf(fallen.bone('head')).y).toBeLessThan(0.4);
    expect(placeOf(standing.bone('head')).y).toBeGreaterThan(1);
    const [a, b] = [standing, fallen].map(({ body }) => meshesOf(body.root)[0] as SkinnedMesh);
    expect(a!.skeleton).not.toBe(b!.skeleton);
    expect(a!.geometry).toBe(b!.geometry);
  });

  it('fall back to idle', async () => {
    const entry = await entryOf({ clips: { idle: 'Standby' } }, undefined, 'robot.glb');
    const [idle, other] = [await heroOf(entry), await heroOf(entry)];
    idle.play({}, 1);
    other.play({ ...RUNNING, swings: 1 }, 0.5);
    other.play({ down: true, swings: 1 }, 0.5);
    expect(placeOf(other.bone('handR')).distanceTo(placeOf(idle.bone('handR')))).toBeCloseTo(0, 5);
  });

  it('fade into each other', async () => {
    const { play, bone } = await heroOf(await entryOf());
    const lean = () => (bone('hips').rotation.x * 180) / Math.PI;
    play({ dashing: true }, FRAME_SECONDS);
    // The example's dash leans by 35°.
    expect(lean()).toBeGreaterThan(2);
    expect(lean()).toBeLessThan(17);
    play({ dashing: true }, 0.5);
    expect(lean()).toBeCloseTo(35, 1);
  });

  it('swing the arms at every attack, while the legs run on', async () => {
    const entry = await entryOf();
    const [runner, fighter] = [await heroOf(entry), await heroOf(entry)];
    for (const swings of [1, 2]) {
      runner.play(RUNNING, 0.1);
      fighter.play({ ...RUNNING, swings }, 0.1);
      expect(fighter.bone('thighL').quaternion.angleTo(runner.bone('thighL').quaternion)).toBeCloseTo(0);
      expect(placeOf(fighter.bone('handR')).y).toBeGreaterThan(placeOf(fighter.bone('armR')).y);
      runner.play(RUNNING, 0.3);
      fighter.play({ ...RUNNING, swings }, 0.3);
    }
  });

  it('play a second fall from its start', async () => {
    const { play, bone } = await heroOf(await entryOf());
    play({ down: true }, 2);
    play({}, 1);
    play({ down: true }, 0.1);
    expect(placeOf(bone('head')).y).toBeGreaterThan(0.8);
  });

  it('run on the spot, though the file travels', async () => {
    const entry = await entryOf({}, ({ animations }) => {
      const run = animations.find(({ name }) => name === 'run')!;
      const { times, values } = run.tracks.find(({ name }) => name === 'hips.position')!;
      times.forEach((time, key) => (values[key * 3 + 2] = time * 6));
    });
    const { play, bone } = await heroOf(entry);
    play(RUNNING, 0.3);
    expect(placeOf(bone('hips')).z).toBeCloseTo(0);
  });
});
