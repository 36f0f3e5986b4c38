import { DoubleSide, FrontSide, type MeshStandardMaterial } from 'three';
import { expect, it } from 'vitest';
import { parseModel } from '../../src/models/parse-model.ts';
import { meshesOf } from '../../src/models/meshes.ts';

/** What is drawn for a triangle that has this glTF material, or none. */
async function drawn(material?: object) {
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: material && 0 }] }],
    accessors: [{ type: 'VEC3', componentType: 5126, count: 3, min: [0, 0, 0], max: [0, 0, 0] }],
    materials: material && [material],
  };
  const { scene } = await parseModel(
    'a.gltf',
    new TextEncoder().encode(JSON.stringify(json)).buffer,
    () => {},
  );
  const { side, color, roughness } = meshesOf(scene)[0]!.material as MeshStandardMaterial;
  return { side, colour: color.toArray(), roughness };
}

it('draws a mesh with no material from both sides, and one with a material as that says', async () => {
  expect([(await drawn()).side, (await drawn({})).side]).toEqual([DoubleSide, FrontSide]);
});

it.each([
  ['paint', { diffuseFactor: [1, 0.5, 0, 1], glossinessFactor: 0.25 }],
  ['metal', { diffuseFactor: [0, 0, 0, 1], specularFactor: [1, 0.5, 0], glossinessFactor: 0.25 }],
])('draws the colour of specular-glossiness %s', async (_what, KHR_materials_pbrSpecularGlossiness) => {
  expect(await drawn({ extensions: { KHR_materials_pbrSpecularGlossiness } })).toMatchObject({
    colour: [1, 0.5, 0],
    roughness: 0.75,
  });
});
