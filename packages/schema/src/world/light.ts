import { z } from 'zod';
import { nonNegative, positive } from '../bounds.ts';
import { colour } from '../gear/index.ts';

const strength = nonNegative(10).default(1);

export const lightRules = z.strictObject({
  sky: colour.optional().describe('One colour in place of the daytime sky'),
  sun: strength.describe('1 is daylight, and 0 indoors'),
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
