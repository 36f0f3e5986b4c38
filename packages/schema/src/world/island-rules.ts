import { z } from 'zod';
import { dataPath, modelPath } from '../art/paths.ts';
import { MOST_PROPS, coordinate, degrees, extent, modelScale, positive } from '../bounds.ts';

const height = extent.default(2).describe('How high it stops the camera. It stops heroes at any height');

const propCollider = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.literal('round'), radius: extent, height }),
  z.strictObject({
    shape: z.literal('box'),
    width: extent.describe("Along the prop's own X axis"),
    depth: extent.describe("Along the prop's own Z axis"),
    height,
  }),
]);

const prop = z.strictObject({
  file: modelPath.describe('A .gltf or .glb file in the data folder'),
  x: coordinate,
  z: coordinate,
  lift: coordinate.default(0).describe("Height of the model's origin above the ground"),
  yawDegrees: degrees.default(0),
  scale: modelScale.default(1).describe('Scales the model. The collider is in world units'),
  collider: propCollider.optional().describe('Leave it out for something that heroes walk through'),
});

const heightmap = z
  .strictObject({
    file: dataPath.describe('A PNG file in the data folder. Its top edge is up in the follow view'),
    blackHeight: coordinate.default(-3).describe('Height of the ground under a black pixel'),
    whiteHeight: coordinate.default(12).describe('Height of the ground under a white pixel'),
  })
  .refine((map) => map.whiteHeight > map.blackHeight, {
    path: ['whiteHeight'],
    error: 'must be above blackHeight',
  });

const stillWater = z.strictObject({
  level: coordinate,
  wadeDepth: positive(1e6).default(1.2).describe('In deeper water than this, a hero treads water'),
});

export const islandRules = z
  .strictObject({
    seed: z.int().default(7).describe('Varies the ground, and whatever features put on it'),
    size: z
      .number()
      .min(64)
      .max(512)
      .default(200)
      .describe('Width of the square map, which is centred on the origin'),
    heightmap: heightmap.optional().describe('Shapes the ground in place of the seed'),
    home: z
      .strictObject({ x: coordinate, z: coordinate })
      .optional()
      .describe('Where heroes start. Leave it out and the island chooses'),
    water: z
      .union([stillWater, z.literal(false)], 'must be { "level": 0 }, or false')
      .optional()
      .describe('Water that stands still, or false for none. A feature that moves the water overrides this'),
    props: z.array(prop).max(MOST_PROPS).default([]),
  })
  .superRefine((island, context) => {
    const edge = island.size / 2;
    const checkOnMap = (point: { x: number; z: number }, path: (string | number)[]) => {
      if (Math.max(Math.abs(point.x), Math.abs(point.z)) <= edge) return;
      context.addIssue({ code: 'custom', path, message: `is off the map, which spans -${edge} to ${edge}` });
    };
    if (island.home) checkOnMap(island.home, ['home']);
    island.props.forEach((each, index) => checkOnMap(each, ['props', index]));
  });

export type Prop = z.infer<typeof prop>;
export type Heightmap = z.infer<typeof heightmap>;
