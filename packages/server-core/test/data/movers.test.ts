import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { NodeIO, type GLTF, type Node } from '@gltf-transform/core';
import { defineFeature, markerTarget, switchName } from '@tidewake/schema';
import { decodeMap, markersOf, type BakedMover } from '@tidewake/schema/internal';
import { bindMap, type MapDraft } from '@tidewake/sim';
import { NO_SWITCHES, boundsOf, placeOfSpawn, trianglesAtStart } from '@tidewake/sim/internal';
import { LevelFile, moversLevel, type Movement } from '@tidewake/tools/internal/levels';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { checkData } from '../../src/check-data.ts';
import { loadData } from '../../src/data/index.ts';
import { PROJECT, folderWith, optionsFor } from './folder.ts';

const HALF = Math.SQRT1_2;
const SLIDE: Movement = { at: { 0: [0, 0, 0], 1: [3, 0, 0], 2: [0, 0, 0] } };
const things = defineFeature({
  name: 'things',
  markers: {
    button: { rides: z.boolean().default(true) },
    lever: { switch: switchName },
    pad: { to: markerTarget.optional().describe('Where to') },
  },
});

function yard() {
  const level = new LevelFile();
  level.boxes('Floor', [{ foot: [0, -1, 0], size: [40, 1, 40] }]);
  return level;
}
const cube = (level: LevelFile, name: string) => level.boxes(name, [{ foot: [0, 0, 0], size: [1, 1, 1] }]);
const mover = (level: LevelFile, name: string, movement = SLIDE) =>
  level.animate(cube(level, name), movement);
const group = (level: LevelFile, name: string, ...children: Node[]) =>
  children.reduce((parent, child) => parent.addChild(child), level.marker(name, [0, 0, 0], {}));

function addTrack(
  { document }: LevelFile,
  node: Node,
  path,
  times: number[],
  values,
  interpolation = 'LINEAR',
) {
  const accessor = (type, array) =>
    document
      .createAccessor('', document.getRoot().listBuffers()[0])
      .setType(type)
      .setArray(array)
      .setNormalized(array instanceof Int16Array);
  const sampler = document
    .createAnimationSampler()
    .setInterpolation(interpolation as GLTF.AnimationSamplerInterpolation)
    .setInput(accessor('SCALAR', new Float32Array(times)))
    .setOutput(
      accessor(
        { rotation: 'VEC4', weights: 'SCALAR' }[path] ?? 'VEC3',
        Array.isArray(values) ? new Float32Array(values) : values,
      ),
    );
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
  document.createAnimation('Extra').addSampler(sampler).addChannel(channel.setSampler(sampler));
}

async function optionsWith(
  level: LevelFile,
  { keys = {}, ...map }: { keys?: object; home?: undefined } = {},
) {
  const crate = new LevelFile();
  cube(crate, 'Crate');
  const folder = folderWith({
    'level.glb': await new NodeIO().registerExtensions([EXTMeshGPUInstancing]).writeBinary(level.document),
    'crate.glb': await crate.toGlb(),
    'world.json': JSON.stringify({
      island: { level: { file: 'level.glb', ...keys }, home: { x: 15, z: 15 }, ...map },
    }),
  });
  const project = { ...PROJECT, features: [things] };
  return { ...optionsFor(['--data', folder]), project };
}

async function load(level: LevelFile, map?: object) {
  const { mapFiles, maps, warnings } = await loadData(await optionsWith(level, map));
  return { ...decodeMap(mapFiles[0]!), map: maps[0]!, warnings };
}

const poseOf = ({ poses }: BakedMover, index: number) => poses.slice(7 * index, 7 * index + 7);
const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 2));
const boxOf = (movers: BakedMover[], index: number) => {
  const { min, max } = boundsOf(trianglesAtStart(movers)[index]!);
  return [...min, ...max];
};

describe("a level's animations", () => {
  it('makes a mover of each animated object, and check lists them', async () => {
    const level = moversLevel();
    level.marker('Lever', [23, 0, 2], { type: 'lever', switch: 'gate' });
    const { movers, switches, warnings, map } = await load(level, { home: undefined });
    expect(movers.map(({ name, durationTicks, jumps }) => [name, durationTicks, jumps])).toEqual([
      ['Ferry', 240, []],
      ['Lift', 180, []],
      ['Turntable', 240, []],
      ['Bar', 120, []],
      ['Gate', 30, []],
    ]);
    expect(poseOf(movers[0]!, 75)).toEqual(near([12, -0.3, 0, 0, 0, 0, 1]));
    expect(poseOf(movers[3]!, 30)).toEqual(near([0, 0.6, 8, 0, HALF, 0, HALF]));
    expect([switches, warnings, map.solids.count]).toEqual([['gate'], [], 5 * 12]);

    const options = await optionsWith(moversLevel(), { home: undefined });
    const report = await checkData(options.project, options, false);
    expect(report).toContain('Mover "Ferry": loops in 8 s, 12 solid triangles, up to 3 u/s');
    expect(report).toContain('Mover "Gate": takes 1 s, by the switch "gate"');
    expect(report).toContain('Warning: no marker sets the switch "gate"');
  });

  it('holds them all still with one key', async () => {
    const { movers, map } = await load(moversLevel(), { keys: { still: true }, home: undefined });
    expect([movers, map.solids.count]).toEqual([[], 10 * 12]);
  });

  it('plays each kind of track from its first key', async () => {
    const level = yard();
    const at = { 5: [0, 0, 0], 7: [4, 0, 0], 9: [0, 0, 0] } as const;
    for (const between of ['linear', 'step', 'smooth'] as const) mover(level, between, { at, between });
    addTrack(
      level,
      cube(level, 'Sloped'),
      'translation',
      [0, 2],
      [0, 0, 0, 0, 0, 0, 0, 4, 0, 0, -4, 0, 0, 0, 0, 0, 0, 0],
      'CUBICSPLINE',
    );
    addTrack(
      level,
      cube(level, 'Packed'),
      'rotation',
      [0, 1],
      new Int16Array([0, 0, 0, 32767, 0, -23170, 0, -23170]),
    );
    const { movers } = await load(level);
    expect(movers.slice(0, 3).map((each) => poseOf(each, 15)[0])).toEqual([1, 0, 0.625]);
    expect(movers.map(({ jumps }) => jumps)).toEqual([[], [59, 119], [], [], [30]]);
    expect(poseOf(movers[3]!, 30)[1]).toBe(2);
    expect(poseOf(movers[4]!, 15).slice(3)).toEqual(
      near([0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)]),
    );
  });

  it('takes a leap within one sampled frame for a jump, and keeps a loop of 25 frames exact', async () => {
    const level = yard();
    const frames = Array.from({ length: 26 }, (_, frame) => frame);
    addTrack(
      level,
      cube(level, 'Blink'),
      'translation',
      frames.map((frame) => (frame + 1) / 24),
      frames.flatMap((frame) => [frame < 12 ? 0 : 9, 0, 0]),
    );
    const { movers, warnings } = await load(level);
    expect([movers[0]!.durationTicks, movers[0]!.jumps, warnings]).toEqual([31.25, [15, 32], []]);
  });

  it('closes a sampled loop that lacks only its last frame, in the same time', async () => {
    const level = yard();
    const frames = Array.from({ length: 48 }, (_, frame) => frame);
    const turnAt = (frame: number) => [
      0,
      Math.sin((Math.PI * frame) / 48),
      0,
      Math.cos((Math.PI * frame) / 48),
    ];
    addTrack(
      level,
      cube(level, 'Wheel'),
      'rotation',
      frames.map((frame) => frame / 24),
      frames.flatMap(turnAt),
    );
    const { durationTicks, jumps } = (await load(level)).movers[0]!;
    expect([durationTicks, jumps]).toEqual([58.75, []]);
  });

  it("bakes the scale and mirror of parents, and the level's, into a mover and the one that it carries", async () => {
    const level = yard();
    const inner = mover(level, 'Inner', { degrees: { 0: [0, 0, 0], 1: [0, 90, 0] } }).setTranslation([
      1, 1, 0,
    ]);
    group(level, 'Mirror', mover(level, 'Outer').addChild(inner)).setScale([-2, 2, 2]);
    const { movers, warnings } = await load(level, { keys: { scale: 1.5 } });
    expect([movers.map(({ parent }) => parent), warnings]).toEqual([[undefined, 0], []]);
    expect(poseOf(movers[0]!, 30)).toEqual(near([-9, 0, 0, 0, 0, 0, 1]));
    expect(poseOf(movers[1]!, 30)).toEqual(near([-3, 3, 0, 0, -HALF, 0, HALF]));
    expect(boxOf(movers, 1)).toEqual(near([-4.5, 3, -1.5, -1.5, 6, 1.5]));
    // The cube's top comes first, and last when mirrored. It must still face up.
    const [ax, , az, bx, , bz, cx, , cz] = trianglesAtStart(movers)[0]!.slice(-9);
    expect((bz! - az!) * (cx! - ax!) - (bx! - ax!) * (cz! - az!)).toBeGreaterThan(0);
  });

  it('minds instances, -nocol and -colonly', async () => {
    const level = yard();
    const copies = level.document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    const places = level.document
      .createAccessor()
      .setType('VEC3')
      .setArray(new Float32Array([0, 0, 0, 5, 0, 0]));
    mover(level, 'Pair').setExtension('EXT_mesh_gpu_instancing', copies.setAttribute('TRANSLATION', places));
    mover(level, 'Cloud-nocol', { at: { 0: [0, 0, 0], 1: [500, 0, 0] } });
    mover(level, 'Boat').addChild(cube(level, 'Sail-nocol')).addChild(cube(level, 'Rail-colonly'));
    group(level, 'Sky-nocol', mover(level, 'Bird'));
    const { movers, warnings } = await load(level);
    expect([movers.map(({ solids }) => solids.corners.length / 3), warnings]).toEqual([[24, 0, 24, 0], []]);
    expect(boxOf(movers, 0)[3]).toBe(5.5);
  });

  it('finds a switch on a group or a part, but not on a lever or through another mover', async () => {
    const level = yard();
    mover(level, 'Numbered').setExtras({ switch: 1 }).addChild(mover(level, 'Fan'));
    mover(level, 'Hinge').addChild(cube(level, 'Door').setExtras({ Switch: 'door ' }));
    group(level, 'Gate', mover(level, 'Left'), mover(level, 'Right')).setExtras({ switch: 'gate' });
    mover(level, 'Ferry').addChild(level.marker('Lever', [9, 0, 9], { type: 'lever', switch: 1 }));
    cube(level, 'Forgotten').setExtras({ switch: 'gate' });
    mover(level, 'Ticked').setExtras({ switch: true });
    const { movers, switches, warnings } = await load(level);
    expect(Object.fromEntries(movers.map((each) => [each.name, each.switch]))).toEqual({
      Numbered: '1',
      Hinge: 'door',
      Left: 'gate',
      Right: 'gate',
    });
    expect([movers.length, switches]).toEqual([6, ['1', 'door', 'gate']]);
    expect(warnings).toEqual([
      expect.stringMatching(/^"Forgotten" .* no animation/),
      expect.stringMatching(/^"Ticked" .* will stand still/),
      expect.stringMatching(/^"Lever" .* will stay in one place/),
    ]);
  });

  it('takes along lamps and markers that ride, if they are parented to a mover or stand on it', async () => {
    const level = yard();
    const deck = level.boxes('Deck', [{ foot: [0, 0, 0], size: [6, 1, 6] }]);
    const button = (name: string, at, keys = {}) => level.marker(name, at, { type: 'button', ...keys });
    level
      .animate(deck, {
        at: { 0: [0, 0, 0], 1: [0, 4, 0], 2: [0, 0, 0] },
        degrees: { 0: [0, 0, 0], 1: [0, 90, 0], 2: [0, 0, 0] },
      })
      // It was exported at another frame than its first.
      .setTranslation([0, 2, 0])
      .addChild(button('Parented', [2, 2, 0]))
      .addChild(button('Sunk', [0, 0.25, 0]))
      .addChild(button('Fixed', [1, 1, 1], { rides: 0 }))
      .addChild(level.marker('Lantern', [0, 3, 2], { type: 'lamp' }));
    button('Standing', [1, 1, 0]);
    button('On the wall', [2, 2.2, 2]);
    level.animate(level.marker('Firefly', [0, 0, 0], { type: 'lamp' }), SLIDE);
    const { map, warnings } = await load(level, { keys: { scale: 2 } });
    const placeAt30 = (marker) => Object.values(map.placeOf(marker, 30)).filter(Number.isFinite);
    const riders = map.markers.filter(({ ride }) => ride).map((marker) => [marker.name, placeAt30(marker)]);
    expect(Object.fromEntries(riders)).toEqual({
      Parented: near([0, 12, -4]),
      Sunk: near([0, 10, 0]),
      Lantern: near([4, 14, 0]),
      Standing: near([0, 10, -2]),
      Firefly: near([6, 0, 0]),
    });
    expect(warnings).toEqual([]);
  });

  it('warns at start of a switch that seems mistyped', async () => {
    const level = yard();
    mover(level, 'Gate', { ...SLIDE, switch: 'Gate' });
    level.marker('Lever', [9, 0, 9], { type: 'lever', switch: 'gate' });
    expect((await load(level)).warnings).toEqual([
      expect.stringContaining('no marker sets the switch "Gate"'),
      expect.stringContaining('no mover has the switch "gate", so the lever "Lever"'),
    ]);
  });

  it('names the tracks that it ignores, but not those that change nothing', async () => {
    const level = yard();
    mover(level, 'One key', { at: { 3: [1, 0, 0] } });
    mover(level, 'Same keys', { at: { 0: [1, 0, 0], 1: [1, 0, 0] } });
    addTrack(level, cube(level, 'Same size'), 'scale', [0, 1], [1, 1, 1, 1, 1, 1]);
    addTrack(level, cube(level, 'Balloon'), 'scale', [0, 1], [1, 1, 1, 2, 2, 2]);
    addTrack(level, cube(level, 'Flag'), 'weights', [0, 1], [0, 0, 0, 1]);
    addTrack(level, cube(level, 'Broken'), 'translation', [0, 1], [0, 0, 0]);
    addTrack(level, mover(level, 'Twice'), 'translation', [0, 1], [0, 0, 0, 0, 1, 0]);
    mover(level, 'Wheel', { degrees: { 0: [0, 0, 0], 1: [0, 360, 0] } });
    level.document.createSkin().addJoint(mover(level, 'Bone'));
    const { movers, warnings } = await load(level);
    expect(movers.map(({ name }) => name)).toEqual(['Twice']);
    expect(warnings.map((warning) => warning.replace(' in level.glb will not play', ''))).toEqual([
      'the animated scale of "Balloon"',
      'the animated shape keys of "Flag"',
      'the damaged translation track of "Broken"',
      'the further animation "Extra" of "Twice"',
      'the whole turn, with no keys on the way, of "Wheel"',
      'the animation of the bones of "Bone"',
    ]);
  });

  it('stands a mover still that is beyond a limit, and lets what it carries move', async () => {
    const level = yard();
    const bar = level.boxes('Blade', [{ foot: [0, 5, 0], size: [30, 1, 1] }]);
    level.animate(bar, { degrees: { 0: [0, 0, 0], 0.25: [0, 90, 0] } });
    mover(level, 'Slow', { at: { 0: [0, 2, 0], 601: [1, 2, 0] } }).addChild(mover(level, 'Rider'));
    mover(level, 'Far', { at: { 0: [3990, 0, 0], 1: [4010, 0, 0] } });
    const { movers, warnings, map } = await load(level);
    expect(movers.map((each) => [each.name, each.parent, poseOf(each, 0)[1]])).toEqual([
      ['Rider', undefined, 2],
    ]);
    expect(map.solids.count).toBe(4 * 12);
    expect(warnings).toEqual([
      expect.stringMatching(/^"Blade" in level.glb will stand still: .* 94 u\/s/),
      expect.stringMatching(/^"Slow" .* 601 s/),
      expect.stringMatching(/^"Far" .* 4011 u/),
    ]);
  });

  it("counts a level's movers and props together", async () => {
    const level = yard();
    for (let index = 0; index <= 250; index++)
      mover(level, `Leaf ${index}-nocol`, { at: { 0: [0, 0, 0], 0.2: [1, 0, 0] } });
    const props = [
      {
        file: 'crate.glb',
        x: 0,
        z: 0,
        collider: { shape: 'round', radius: 1 },
        move: [{ seconds: 1, by: [1, 0, 0] }],
      },
    ];
    const { movers, colliders, warnings } = await load(level, { props });
    expect([movers.length, colliders.length]).toEqual([250, 1]);
    expect(warnings).toEqual([
      expect.stringMatching(/^"Leaf 250-nocol" .* 250 movers/),
      expect.stringMatching(/^"prop 1 \(crate.glb\)" /),
    ]);
  });

  it("reads a marker's target as an object's place", async () => {
    const level = yard();
    level.marker('Landing', [1, 2, 3], {});
    level.marker('Pad', [9, 0, 9], { type: 'pad', to: { name: 'Landing', type: 'Object' } });
    expect((await load(level, { keys: { scale: 2 } })).markers[0]!.to).toEqual([2, 4, 6]);
  });
});

describe('a map with movers', () => {
  it('has its home on its only floor, and is as large as the path of that', async () => {
    const level = new LevelFile();
    level.animate(level.boxes('Raft', [{ foot: [0, -1, 0], size: [8, 1, 8] }]), {
      at: { 0: [0, 5, 0], 5: [100, 5, 0] },
    });
    const { home, size, warnings, map } = await load(level, { home: undefined });
    expect(home).toMatchObject({ y: expect.closeTo(5), ride: { mover: 0, y: expect.closeTo(0) } });
    const later = placeOfSpawn(bindMap(map, { tick: 75, switches: NO_SWITCHES }), map.home);
    expect([later.x - home.x, later.y]).toEqual(near([50, 5]));
    expect([size, warnings]).toEqual([2 * (104 + 30), []]);
  });

  it("ties a feature's spawn to a mover too", async () => {
    const options = await optionsWith(moversLevel(), { home: undefined });
    const furnish = (draft: MapDraft) => draft.addMarker({ type: 'spawn', at: [7.5, 0, 0] });
    const parts = [{ feature: things, map: { furnish } }];
    const { maps } = await loadData({ ...options, project: { ...options.project, parts } });
    expect(maps[0]!.markers.at(-1)!.ride?.mover).toBe(0);
  });

  it('ties a spawn to the mover that it stands on, or that is the only floor to pass under it', async () => {
    const level = moversLevel();
    level.marker('on the lift', [-6, 0.1, -8], { type: 'spawn' });
    level.marker('over the drop', [12, 0, 0], { type: 'spawn' });
    level.marker('under the bar', [1, 0.1, 8], { type: 'spawn' });
    const { map } = await load(level, { home: undefined });
    expect(markersOf(map, 'spawn').map(({ ride }) => ride?.mover)).toEqual([undefined, 1, 0, undefined]);

    level.marker('beside the ferry', [12, 0, 5], { type: 'spawn' });
    await expect(load(level, { home: undefined })).rejects.toThrow(
      '"beside the ferry" in level.glb is in the air',
    );
  });
});

describe('a prop with keys', () => {
  const propsWith = async (...props: object[]) =>
    load(yard(), { props: props.map((keys) => ({ file: 'crate.glb', x: 2, z: 0, ...keys })) });

  it('comes back the same way, unless it ends where it began or has a switch', async () => {
    const move = [{ seconds: 2, by: [0, 4, 0], ease: true }];
    const { movers } = await propsWith(
      { move },
      { move, switch: 'lift' },
      { move: [{ seconds: 4, yawDegrees: 360 }] },
      { move: [{ seconds: 1 }] },
    );
    expect(movers.map(({ durationTicks, jumps }) => [durationTicks, jumps])).toEqual([
      [120, []],
      [60, []],
      [120, []],
    ]);
    expect([15, 60, 105].map((index) => poseOf(movers[0]!, index)[1])).toEqual([0.625, 4, 0.625]);
    expect(poseOf(movers[2]!, 90)).toEqual(near([2, 0, 0, 0, HALF, 0, -HALF]));
  });

  it('takes each shape of collider along', async () => {
    const keys = { move: [{ seconds: 1, by: [1, 0, 0] }], scale: 3, lift: 1, yawDegrees: 90 };
    const { movers, colliders } = await propsWith(
      { ...keys, collider: { shape: 'box', width: 4, depth: 2, height: 1 } },
      { ...keys, collider: { shape: 'round', radius: 1 } },
      { ...keys, collider: { shape: 'mesh' } },
      keys,
    );
    expect([0, 1, 2].map((index) => boxOf(movers, index))).toEqual([
      near([1, 1, -2, 3, 2, 2]),
      near([1, 1, -1, 3, 3, 1]),
      near([0.5, 1, -1.5, 3.5, 4, 1.5]),
    ]);
    expect([movers[3]!.solids.corners, colliders]).toEqual([[], []]);
  });

  it('is refused if its keys are out of order', async () => {
    await expect(propsWith({ move: [{ seconds: 2 }, { seconds: 2 }] })).rejects.toThrow(
      'move[1].seconds: must be later',
    );
  });
});
