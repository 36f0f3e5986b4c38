import { Document, NodeIO, type GLTF, type Node, type vec3 } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { defineFeature } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { boxFaces, trianglesOf, type Point } from '@tidewake/sim';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { folderWith, optionsFor } from './folder.ts';

const BLENDER = 'Khronos glTF Blender I/O v3.4.50';
/** What Blender 3.4 and later write for one watt. */
const CANDELA = 683 / (4 * Math.PI);
const HALF = Math.SQRT1_2;

/** A scene with a floor whose top is at 0. */
function sceneOf(width = 40) {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const accessor = (type: GLTF.AccessorType, array: Float32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>) =>
    document.createAccessor('', buffer).setType(type).setArray(array);
  const empty = (name: string, extras = {}) => {
    const node = document.createNode(name).setExtras(extras);
    scene.addChild(node);
    return node;
  };
  const box = (name: string, foot: Point, size: Point) => {
    const points = accessor('VEC3', new Float32Array(trianglesOf(boxFaces({ foot, size }))));
    const primitive = document.createPrimitive().setAttribute('POSITION', points);
    return { primitive, node: empty(name).setMesh(document.createMesh().addPrimitive(primitive)) };
  };
  const light = (node: Node, intensity: number) => {
    const made = document
      .createExtension(KHRLightsPunctual)
      .createLight()
      .setType('point')
      .setIntensity(intensity);
    node.setExtension('KHR_lights_punctual', made);
    return made;
  };

  async function load({
    level = {},
    stated = {},
    edit = (_json: GLTF.IGLTF) => {},
    generator = BLENDER,
    features = [] as object[],
  } = {}) {
    const { json, resources } = await new NodeIO()
      .registerExtensions([KHRLightsPunctual])
      .writeJSON(document);
    json.asset.generator = generator;
    edit(json);
    const world = JSON.stringify({
      island: { level: { file: 'level.gltf', ...level }, home: { x: 0, z: 0 }, light: stated },
    });
    const options = optionsFor(
      ['--data', folderWith({ ...resources, 'level.gltf': JSON.stringify(json), 'world.json': world })],
      {},
    );
    const { data, maps, warnings } = await loadData({
      ...options,
      project: { ...options.project, features: features as never },
    });
    return { light: data.world.island.light, map: maps[0]!, lamps: markersOf(maps[0]!, 'lamp'), warnings };
  }
  return { document, accessor, empty, box, light, load, floor: box('floor', [0, -1, 0], [width, 1, width]) };
}

describe("a level's lights", () => {
  it.each([
    [BLENDER, CANDELA],
    ['Khronos glTF Blender I/O v4.2.57', CANDELA],
    ['Khronos glTF Blender I/O v1.7.33', 1],
    ['glTF-Transform v4.4.0', CANDELA],
    ['THREE.GLTFExporter r170', 1 / (4 * Math.PI)],
  ])('of 0, 10 and 1,000 W are off, dim and bright, from %s', async (generator, perWatt) => {
    const { empty, light, load } = sceneOf();
    for (const watts of [0, 10, 1000]) light(empty(`${watts} W`), watts * perWatt);
    const { lamps, warnings } = await load({ generator });
    // From 3 u away, 1,000 W give 1000 / (4π × 9) = 8.84, and an intensity of 1 gives 3.
    expect(lamps.map(({ intensity }) => intensity)).toEqual([
      0,
      expect.closeTo(0.0295, 3),
      expect.closeTo(2.947, 2),
    ]);
    expect([lamps[2]!.decay, warnings]).toEqual([2, []]);
  });

  it('take the custom properties of their object or their data first, with or without a type', async () => {
    const { empty, light, load } = sceneOf();
    light(empty('object', { intensity: 2, note: 'hall' }), 10 * CANDELA);
    light(empty('data'), 10 * CANDELA).setExtras({ intensity: 3, range: 4 });
    const holder = empty('old_Orientation');
    light(holder, 10);
    empty('old', { type: 'lamp', intensity: 5 }).addChild(holder);
    expect(
      (await load()).lamps.map(({ name, intensity, range, decay }) => [name, intensity, range, decay]),
    ).toEqual([
      ['object', 2, 10, undefined],
      ['data', 3, 4, undefined],
      ['old', 5, 10, undefined],
    ]);
  });

  it("keep a spot's beam, and their look under the level's scale", async () => {
    const { empty, light, load } = sceneOf();
    const node = empty('spot').setRotation([-HALF, 0, 0, HALF]).setScale([2, 2, 2]);
    light(node, 27 * 683)
      .setType('spot')
      .setRange(12)
      .setOuterConeAngle(Math.PI / 6)
      .setInnerConeAngle(Math.PI / 8);
    const near = (value: number): unknown => expect.closeTo(value);
    expect((await load({ level: { scale: 0.5 } })).lamps).toMatchObject([
      {
        intensity: near(0.25),
        range: 6,
        spot: { direction: [0, -1, 0].map(near), degrees: near(60), blend: near(0.25) },
      },
    ]);
  });

  it('are warned of if none could be seen', async () => {
    const { empty, light, load } = sceneOf();
    light(empty('unitless'), 100 / (4 * Math.PI));
    expect((await load()).warnings).toEqual([expect.stringMatching(/too faint.*"Standard"/)]);
  });
});

describe("a level's sun", () => {
  /** A quarter turn about X points a light straight down. */
  function sunny(intensity: number) {
    const scene = sceneOf();
    const down = scene.empty('sun').setRotation([-HALF, 0, 0, HALF]);
    scene.light(down, intensity).setType('directional').setColor([1, 0, 0]);
    return scene;
  }

  it.each([
    [BLENDER, 0.5 * 683, 0.5],
    [BLENDER, 10 * 683, 1.5],
    ['Khronos glTF Blender I/O v1.7.33', 0.5, 0.5],
    ['THREE.GLTFExporter r170', 0.5, 0.5],
  ])('from %s, of intensity %d, is a sun of %d and no lamp', async (generator, intensity, sun) => {
    const { light, lamps, warnings } = await sunny(intensity).load({ generator });
    const near = (value: number): unknown => expect.closeTo(value);
    expect(light).toMatchObject({ sun: near(sun), sunColour: '#ff0000', sunDirection: [0, -1, 0].map(near) });
    expect([lamps, warnings]).toEqual([[], []]);
  });

  it('gives way to each key that the map states, even at its default', async () => {
    const { light } = await sunny(0.5 * 683).load({ stated: { sun: 1, sunDirection: [1, -1, 0] } });
    expect(light).toMatchObject({ sun: 1, sunDirection: [1, -1, 0], sunColour: '#ff0000' });
  });

  it('is the strongest that shines downward', async () => {
    const { empty, light, load } = sunny(683);
    light(empty('from below').setRotation([HALF, 0, 0, HALF]), 5000).setType('directional');
    light(empty('weak').setRotation([-HALF, 0, 0, HALF]), 100).setType('directional');
    expect((await load()).light.sunColour).toBe('#ff0000');
  });

  it('is warned of if it could not be seen', async () => {
    expect((await sunny(1).load()).warnings).toEqual([
      expect.stringMatching(/sun in level.gltf is too faint/),
    ]);
  });

  it('is refused if the map points it up', async () => {
    await expect(sceneOf().load({ stated: { sunDirection: [1, 1, 0] } })).rejects.toThrow(
      /sunDirection.*must point down/,
    );
  });
});

it("faces a spawn along its empty's +X, under any parent, unless a property says otherwise", async () => {
  const { empty, load } = sceneOf();
  const spawn = (name: string, keys = {}) => empty(name, { type: 'spawn', ...keys });
  spawn('unturned');
  spawn('turned').setRotation([0, HALF, 0, HALF]);
  spawn('told', { yawDegrees: 30 }).setRotation([0, HALF, 0, HALF]);
  spawn('upright').setRotation([0, 0, HALF, HALF]);
  empty('mirror').setScale([-2, 1, 1]).addChild(spawn('mirrored'));
  expect(markersOf((await load()).map, 'spawn').map(({ yawDegrees }) => yawDegrees)).toEqual([
    0,
    90,
    30,
    undefined,
    180,
  ]);
});

it('is solid where shape keys and bones put a mesh', async () => {
  const { document, accessor, empty, box, load } = sceneOf();
  const each = (values: number[]) => Array.from({ length: 36 }, () => values).flat();
  const shaped = box('shaped', [5, 0, 0], [1, 1, 1]);
  shaped.primitive.addTarget(
    document
      .createPrimitiveTarget()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(each([0, 4, 0])))),
  );
  shaped.node.getMesh()!.setWeights([0.5]);
  const skinned = box('skinned', [0, 0, 0], [1, 1, 1]);
  skinned.primitive
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(each([0, 0, 0, 0]))))
    .setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array(each([1, 0, 0, 0]))));
  const bone = empty('bone').setTranslation([-5, 0, 0]).setScale([2, 2, 2]);
  skinned.node.setTranslation([0, 0, 9]).setSkin(document.createSkin().addJoint(bone));
  const { floorBelow } = (await load()).map;
  expect([floorBelow(5, 9, 0), floorBelow(-5, 9, 0), floorBelow(0, 9, 9)]).toEqual([3, 2, 0]);
});

it('plays a ground of 600 u, with a warning that a scale puts an end to', async () => {
  const { box, load } = sceneOf(600);
  box('building', [100, 0, 0], [40, 10, 40]);
  expect((await load()).warnings).toEqual([
    expect.stringMatching(/600 u across.*"scale": 0\.1, or "scale": 1/),
  ]);
  expect((await load({ level: { scale: 1 } })).warnings).toEqual([]);
});

it("warns of a feature's marker that is inside a block", async () => {
  const { box, empty, load } = sceneOf();
  box('block', [9, 0, 9], [3, 3, 3]);
  for (const at of [
    [9, 0, 9],
    [0, 0, 0],
  ] as vec3[])
    empty(`at ${at[0]}`, { type: 'chest' }).setTranslation(at);
  const features = [defineFeature({ name: 'chests', markers: { chest: {} } })];
  expect((await load({ features })).warnings).toEqual([
    'the chest "at 9" of the map "island" is inside a wall',
  ]);
});

describe('a material', () => {
  const GLOSS = 'KHR_materials_pbrSpecularGlossiness';
  const warningsOf = async (material: object, name = 'floor', more = {}) => {
    const { floor, load } = sceneOf();
    floor.node.setName(name);
    const edit = (json: GLTF.IGLTF) => {
      Object.assign(json, { materials: [{ name: 'Moss', ...material }], ...more });
      json.meshes![0]!.primitives[0]!.material = 0;
    };
    return (await load({ edit })).warnings;
  };

  it.each([
    [
      'has lost its colour',
      { pbrMetallicRoughness: { metallicFactor: 0 } },
      {},
      /level\.gltf .* no colour for the material "Moss".*bake/,
    ],
    [
      'needs specular-glossiness',
      { extensions: { [GLOSS]: {} } },
      { extensionsRequired: [GLOSS] },
      /Glossiness for the material "Moss"/,
    ],
  ])('is named if it %s', async (_what, material, more, warning) => {
    expect(await warningsOf(material, 'floor', more)).toEqual([expect.stringMatching(warning)]);
  });

  it('is named if its mesh has no UV map for its texture', async () => {
    const material = { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } };
    const more = {
      textures: [{ source: 0 }],
      images: [
        {
          uri: `data:image/png;base64,${PNG.sync.write(new PNG({ width: 1, height: 1 })).toString('base64')}`,
        },
      ],
    };
    expect(await warningsOf(material, 'floor', more)).toEqual([
      expect.stringMatching(/a texture of the material "Moss".*Unwrap/),
    ]);
  });

  it('is not named if it has a colour, or is never seen', async () => {
    expect(await warningsOf({ pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] } })).toEqual([]);
    expect(await warningsOf({}, 'floor-colonly')).toEqual([]);
  });
});
