import { z } from 'zod';
import { dataPath, modelPath } from '../art/paths.ts';
import { MOST_PROPS, coordinate, degrees, extent, modelScale, nonNegative, positive } from '../bounds.ts';
import { lightRules } from './light.ts';
import { ENGINE_MARKERS, markerList } from './markers.ts';
import { MOVER_LIMITS, switchName } from './movers.ts';

const height = extent.default(2).describe('Its top can be stood on');

const propCollider = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.literal('mesh') }).describe("The model's own triangles"),
  z.strictObject({ shape: z.literal('round'), radius: extent, height }),
  z.strictObject({
    shape: z.literal('box'),
    width: extent.describe("Along the prop's own X axis"),
    depth: extent.describe("Along the prop's own Z axis"),
    height,
  }),
]);

const MOST_KEYS = 1000;

const moveKey = z.strictObject({
  seconds: nonNegative(1e6).describe(
    `When it is here, counted from the start. The limit is ${MOVER_LIMITS.seconds}`,
  ),
  by: z
    .tuple([coordinate, coordinate, coordinate])
    .optional()
    .describe('How far it is from where it is placed: east, up and south'),
  yawDegrees: degrees.optional().describe('How far it has turned, anticlockwise from above'),
  pitchDegrees: degrees.optional().describe('How far it has turned about its own X axis'),
  rollDegrees: degrees.optional().describe('How far it has turned about its own Z axis'),
  ease: z.boolean().optional().describe('Whether it starts and stops gently on its way here'),
});

const moveKeys = z
  .array(moveKey)
  .max(MOST_KEYS)
  .superRefine((keys, context) => {
    const early = keys.findIndex(({ seconds }, index) => seconds <= (keys[index - 1]?.seconds ?? -1));
    if (early < 0) return;
    const message = 'must be later than the key before, since it is counted from the start';
    context.addIssue({ code: 'custom', path: [early, 'seconds'], message });
  });

const prop = z.strictObject({
  file: modelPath.describe('A .gltf or .glb file in the data folder'),
  x: coordinate,
  z: coordinate,
  lift: coordinate.default(0).describe("Height of the model's origin above the ground"),
  yawDegrees: degrees.default(0),
  scale: modelScale.default(1).describe('Scales the model. A round or box collider is in world units'),
  collider: propCollider.optional().describe('Leave it out for something that heroes walk through'),
  move: moveKeys
    .optional()
    .describe('Keys that move it. With no switch it loops, and comes back the same way if it ends elsewhere'),
  switch: switchName
    .optional()
    .describe('It moves forward while this switch is on, and back while it is off'),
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

const level = z.strictObject({
  file: modelPath.describe('A .gltf or .glb scene in the data folder. Every mesh in it is seen and solid'),
  scale: modelScale.optional().describe('1 is one unit to the metre'),
  still: z.boolean().optional().describe('Whether to ignore its animations, so that nothing in it moves'),
});

const stillWater = z.strictObject({
  level: coordinate,
  wadeDepth: positive(1e6).default(1.2).describe('In deeper water than this, a hero treads water'),
});

export const mapRules = z
  .strictObject({
    seed: z
      .int()
      .optional()
      .describe(
        'Varies the terrain, and whatever features put on it. With a level and no seed or heightmap, there is no terrain',
      ),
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
      .describe('Where heroes start. Left out, it is the first spawn, or the server chooses'),
    water: z
      .union([stillWater, z.literal(false)], 'must be { "level": 0 }, or false')
      .optional()
      .describe('Water that stands still, or false for none. A feature that moves the water overrides this'),
    level: level.optional(),
    props: z.array(prop).max(MOST_PROPS).default([]),
    markers: markerList(ENGINE_MARKERS),
    light: lightRules.prefault({}),
    music: z.string().nullish().describe('A name in audio.music, which plays in a loop on this map'),
  })
  .superRefine((rules, context) => {
    // Without terrain, the map is as large as its level.
    if (rules.level && rules.seed === undefined && !rules.heightmap) return;
    const edge = rules.size / 2;
    const checkOnMap = (point: { x: number; z: number }, path: (string | number)[]) => {
      if (Math.max(Math.abs(point.x), Math.abs(point.z)) <= edge) return;
      context.addIssue({ code: 'custom', path, message: `is off the map, which spans -${edge} to ${edge}` });
    };
    if (rules.home) checkOnMap(rules.home, ['home']);
    rules.props.forEach((each, index) => checkOnMap(each, ['props', index]));
  });

export type MapRules = z.infer<typeof mapRules>;
export type Prop = z.infer<typeof prop>;
export type Heightmap = z.infer<typeof heightmap>;
