import { z } from 'zod';
import { dataPath } from '../art/paths.ts';
import { coordinate, degrees, nonNegative, positive } from '../bounds.ts';
import { colour } from '../gear/body.ts';

const strength = nonNegative(10).default(1);

const panorama = z.strictObject(
  {
    file: dataPath.describe('An equirectangular .jpg, .png, .webp, .avif, .hdr or .exr in the data folder'),
    yawDegrees: degrees.default(0).describe('Where the middle of the picture is: 0 is east, and 90 north'),
    brightness: positive(1000).default(1),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'must be like { "file": "sky.jpg" }' : undefined) },
);

export const lightRules = z.strictObject({
  sky: colour.optional().describe('One colour in place of the daytime sky'),
  panorama: panorama.optional().describe('A picture as the sky, which metals also mirror'),
  sun: strength.describe("1 is daylight, and 0 indoors. A sun in the level's file changes the default"),
  sunColour: colour.default('#fff3d6').describe("A sun in the level's file changes the default"),
  sunDirection: z
    .tuple([coordinate, coordinate, coordinate])
    .refine(([, y]) => y < 0, 'must point down, as [1, -2, 0] does: it is the way that the light travels')
    // From the south-west, so that it lights the faces that the follow view shows.
    .default([0.64, -0.71, -0.28])
    .describe("The way that the light travels. A sun in the level's file changes the default"),
  ambient: strength.describe('The light from all sides'),
  ambientColour: colour.default('#ffffff'),
  haze: z
    .strictObject({
      colour: colour.optional().describe("Left out, it is the sky's"),
      near: nonNegative(10_000).default(15),
      far: positive(100_000).default(330),
    })
    .refine(({ near, far }) => far > near, { path: ['far'], error: 'must be beyond near' })
    .prefault({}),
});

export type LightRules = z.infer<typeof lightRules>;
