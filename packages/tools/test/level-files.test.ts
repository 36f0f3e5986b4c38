import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
} from '@gltf-transform/extensions';
import { connect } from '@tidewake/netcode';
import { markersOf } from '@tidewake/schema/internal';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LevelFile } from '../src/levels/index.ts';
import { newIdentity, visit } from '../src/testing/index.ts';
import { launchHere } from '../src/testing/local-server.ts';
import { scratchFolder } from '../src/servers/run-folder.ts';

const draco = createRequire(import.meta.url)('draco3dgltf') as { createEncoderModule(): Promise<unknown> };
const io = new NodeIO()
  .registerExtensions([
    EXTMeshGPUInstancing,
    EXTMeshoptCompression,
    KHRDracoMeshCompression,
    KHRLightsPunctual,
  ])
  .registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });
await MeshoptEncoder.ready;

const CUBE = [{ foot: [0, 0, 0], size: [1, 1, 1] }] as const;
const LEVEL = { file: 'level.glb' };

function withFloor(width = 40): LevelFile {
  const level = new LevelFile();
  level.boxes('floor', [{ foot: [0, -width / 40, 0], size: [width, width / 40, width] }]);
  return level;
}

async function start(
  level: LevelFile,
  world: object | string = { island: { level: LEVEL } },
  ...args: string[]
) {
  const folder = scratchFolder();
  await writeFile(join(folder, 'level.glb'), await io.writeBinary(level.document));
  await writeFile(
    join(folder, 'world.json'),
    typeof world === 'string' ? world : JSON.stringify(world, null, 1),
  );
  const server = await launchHere(['--data', folder, ...args], { features: [] });
  onTestFinished(server.stop);
  return { ...server, folder };
}

const mapOf = async (...given: Parameters<typeof start>) => (await visit((await start(...given)).url)).island;

describe('a level', () => {
  it('is all that there is of its map: no terrain and no water', async () => {
    expect(await mapOf(withFloor())).toMatchObject({ hasTerrain: false, water: undefined, home: { y: 0 } });
  });

  it('has terrain round it if it has a seed', async () => {
    expect((await mapOf(withFloor(), { island: { level: LEVEL, seed: 3 } })).hasTerrain).toBe(true);
  });

  it('is solid where its nested, scaled, mirrored and instanced meshes are, but for -nocol', async () => {
    const level = withFloor();
    const { document } = level;
    const parent = level.marker('parent', [4, 0, 0], {}).setScale([-2, 2, 2]);
    parent.addChild(level.boxes('child', CUBE).setTranslation([1, 0, 3]));
    level
      .boxes('leaves-nocol.001', CUBE)
      .setTranslation([-4, 0, 0])
      .addChild(level.boxes('twig', CUBE).setTranslation([0, 0, 2]));
    level.boxes('fence-colonly.002', CUBE).setTranslation([-8, 0, 0]);
    const offsets = document
      .createAccessor('', document.getRoot().listBuffers()[0])
      .setType('VEC3')
      .setArray(new Float32Array([0, 0, 0, 3, 1, 0]));
    const copies = document
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute('TRANSLATION', offsets);
    level
      .boxes('copies', CUBE)
      .setTranslation([0, 0, -8])
      .setScale([2, 2, 2])
      .setExtension('EXT_mesh_gpu_instancing', copies);

    const { floorBelow, solids } = await mapOf(level, { island: { level: { ...LEVEL, scale: 0.5 } } });
    const spots = [
      [2, 6],
      [-4, 0],
      [-4, 2],
      [-8, 0],
      [0, -8],
      [6, -8],
    ];
    expect(spots.map(([x, z]) => floorBelow(x! / 2, 9, z! / 2))).toEqual([1, 0, 0, 0.5, 1, 2]);
    expect(solids.raycast({ x: 1, y: 9, z: 3 }, { x: 0, y: -1, z: 0 })).toEqual({
      distance: 8,
      isFromBehind: false,
    });
  });

  it.each([KHRDracoMeshCompression, EXTMeshoptCompression])(
    'may be compressed with $EXTENSION_NAME',
    async (Extension) => {
      const level = withFloor();
      const [primitive] = level.boxes('block', CUBE).setTranslation([5, 0, 5]).getMesh()!.listPrimitives();
      const indices = new Uint16Array(36).map((_, index) => index);
      primitive!.setIndices(
        level.document.createAccessor('', level.document.getRoot().listBuffers()[0]).setArray(indices),
      );
      level.document.createExtension(Extension as typeof EXTMeshoptCompression).setRequired(true);
      expect((await mapOf(level)).floorBelow(5, 9, 5)).toBeCloseTo(1, 2);
    },
  );

  it('has markers from its empties and lamps, after those of the data', async () => {
    const level = withFloor();
    level
      .marker('parent', [1, 0, 0], {})
      .addChild(level.marker('gate', [2, 1, 3], { type: 'spawn', addon: { setting: 1 } }));
    const light = level.document
      .createExtension(KHRLightsPunctual)
      .createLight()
      .setType('point')
      .setColor([1, 0, 0]);
    level.marker('torch', [0, 2, 0], {}).setExtension('KHR_lights_punctual', light);
    const map = await mapOf(level, {
      island: { level: LEVEL, markers: [{ type: 'spawn', at: [-5, 0, 0] }] },
    });
    expect(markersOf(map, 'spawn')).toMatchObject([{ x: -5 }, { name: 'gate', x: 3, y: 1, z: 3 }]);
    expect(markersOf(map, 'lamp')).toMatchObject([{ colour: '#ff0000', y: 2 }]);
    expect(map.home).toMatchObject({ x: -5, y: 0 });
  });
});

it('makes a prop solid by its own triangles, turned, scaled and lifted', async () => {
  const model = new LevelFile();
  model.boxes('beam', [{ foot: [2, 0, 0], size: [2, 1, 1] }]);
  const prop = {
    file: 'level.glb',
    x: 0,
    z: -5,
    lift: 1,
    scale: 2,
    yawDegrees: 90,
    collider: { shape: 'mesh' },
  };
  const { floorBelow, heightAt } = await mapOf(model, { island: { props: [prop] } });
  expect(floorBelow(0, 9, -9)).toBeCloseTo(heightAt(0, -5) + 3, 2);
  expect(floorBelow(4, 9, -5)).toBe(heightAt(4, -5));
});

describe('the server does not start, and says where and why, for', () => {
  const marked = (at: [number, number, number], properties: Record<string, unknown>) => {
    const level = withFloor();
    level.boxes('pillar', [
      { foot: [10, 0, 10], size: [4, 4, 4] },
      { foot: [-10, 0, 0], size: [0.1, 4, 9] },
    ]);
    level.marker('here', at, properties);
    return level;
  };
  const onlyWalls = new LevelFile();
  onlyWalls.mesh('wall', [
    {
      face: [
        [0, 0, 0],
        [9, 0, 0],
        [9, 3, 0],
      ],
    },
  ]);

  it.each([
    [
      'a door to no map',
      marked([0, 0, 0], { type: 'door', to: 'attic' }),
      /door "here" in level\.glb leads nowhere: there is no map "attic"\. The maps are island$/,
    ],
    [
      'a door to no spawn',
      marked([0, 0, 0], { type: 'door', to: 'island', spawn: 'x' }),
      /door "here" in level\.glb .* no spawn "x"/,
    ],
    [
      'a spawn in a block',
      marked([10, 0, 10], { type: 'spawn' }),
      /spawn "here" in level\.glb is inside a wall$/,
    ],
    [
      'a spawn in a thin wall',
      marked([-10.1, 0, 0], { type: 'spawn' }),
      /spawn "here" in level\.glb is in a wall/,
    ],
    [
      'a spawn in the air',
      marked([0, 5, 0], { type: 'spawn' }),
      /spawn "here" in level\.glb is in the air, 5\.0 u above/,
    ],
    [
      'a spawn over nothing',
      marked([30, 0, 0], { type: 'spawn' }),
      /spawn "here" in level\.glb is in the air, with no floor/,
    ],
    [
      'a misspelt property',
      marked([0, 0, 0], { type: 'trigger', raduis: 2 }),
      /trigger "here" in level\.glb: .*raduis/,
    ],
    ['a level with no floor', onlyWalls, /level\.glb has no floor/],
    ['millimetres', withFloor(30_000), /level\.glb is 30000 u across.*"scale": 0\.001$/],
    ['a model of a level', withFloor(0.3), /level\.glb is 0\.3 u across.*"scale": 100$/],
  ])('%s', async (_what, level, cause) => {
    const { message } = (await start(level).catch((error: unknown) => error)) as Error;
    expect(message).toMatch(/^\S*world\.json:\d+:\d+: .*$/);
    expect(message).toMatch(cause);
  });

  it('a start that is no map', async () => {
    await expect(start(withFloor(), { start: 'attic' })).rejects.toThrow(
      /world\.json:2:2: start: there is no map "attic"/,
    );
  });
});

it('starts a hero whose map has left the data at "start", with all that they had', async () => {
  const identity = newIdentity();
  const database = ['--database', join(scratchFolder(), 'heroes.db')];
  const first = await start(withFloor(), { start: 'attic', maps: { attic: { level: LEVEL } } }, ...database);
  const before = await connect({ url: first.url, ...identity });
  expect(before.mapId).toBe('attic');
  await before.unequip('shirt');
  await before.leave();
  await first.stop();

  const after = await visit(
    (await start(withFloor(), { start: 'hall', maps: { hall: { level: LEVEL } } }, ...database)).url,
    identity,
  );
  expect([after.mapId, after.bag]).toEqual(['hall', before.bag]);
});

it("saves the level view's moves and new markers, and keeps the file's comments", async () => {
  const text = (at: string, more: string) =>
    `{ "island": { "level": { "file": "level.glb" }, "markers": [\n  // The way in.\n  { "type": "spawn", "at": ${at} }${more}\n] } }`;
  const { url, folder } = await start(withFloor(), text('[0, 0, 0]', ''));
  const put = (edits: object[]) =>
    fetch(`${url}/dev/maps/island`, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(edits),
    });
  const added = { list: 'markers', index: 1, values: { type: 'lamp', at: [1, 2, 3] } };

  expect(await (await put([{ list: 'markers', index: 0, values: { at: [99, 0, 0] } }])).text()).toContain(
    'in the air',
  );
  expect((await put([added, { list: 'markers', index: 0, values: { at: [4, 0, 0] } }])).status).toBe(204);
  expect(await readFile(join(folder, 'world.json'), 'utf8')).toBe(
    text('[4, 0, 0]', ',\n  { "type": "lamp", "at": [1, 2, 3] }'),
  );
});
