import { z } from 'zod';
import { MOST_ENTRIES, coordinate, degrees } from '../bounds.ts';
import { colour } from '../gear/body.ts';
import { markerName } from './marker-target.ts';

export const MOST_MAPS = 256;
export const mapId = z
  .string()
  .regex(/^[a-zA-Z\d][\w-]{0,39}$/, 'must be up to 40 letters, digits, "-" and "_"');

/** An upright cylinder. With a smaller radius, a dash could cross it between two steps. */
const zone = {
  radius: z.number().min(0.5).max(10_000).default(1),
  height: z.number().min(0).max(10_000).default(2).describe('How far above the marker it reaches'),
};

/** The keys of each type of marker, besides `type`, `name` and `at`. Features add types of their own. */
export const ENGINE_MARKERS = {
  spawn: {
    yawDegrees: degrees.optional().describe('Which way a hero faces here: 0 is east, and 90 north'),
    home: z
      .boolean()
      .optional()
      .describe(
        "Whether it is the map's home. If none is true, that is the first spawn that leaves this out",
      ),
  },
  door: {
    ...zone,
    to: mapId.describe('The id of a map'),
    spawn: markerName.optional().describe("The name of a spawn there. Left out, it is that map's home"),
  },
  trigger: { ...zone, name: markerName },
  lamp: {
    colour: colour.default('#ffb866'),
    intensity: z.number().min(0).max(1e6).default(1).describe('1 is about as bright as day, 3 u away'),
    range: z.number().min(0.1).max(1000).default(10),
    decay: z
      .number()
      .min(0)
      .max(2)
      .optional()
      .describe('How fast it dims with distance. The default is 1, and 2 is true to life'),
    spot: z
      .strictObject({
        direction: z
          .tuple([coordinate, coordinate, coordinate])
          .refine((way) => way.some(Boolean), 'must point some way')
          .default([0, -1, 0]),
        degrees: z.number().min(0).max(180).default(45).describe('The whole width of the beam'),
        blend: z.number().min(0).max(1).default(0.15).describe('The share of the beam that is a soft edge'),
      })
      .optional()
      .describe('Makes it shine one way only'),
  },
};

/** A marker as the data has it. */
export interface MarkerEntry {
  type: string;
  name?: string;
  at: [x: number, y: number, z: number];
}

/** The format of a marker of any of these types. */
export function markerFormat(types: Record<string, z.ZodRawShape>): z.ZodType<MarkerEntry> {
  const at = z.tuple([coordinate, coordinate, coordinate]);
  const [first, ...rest] = Object.entries(types).map(([type, keys]) =>
    z.strictObject({ type: z.literal(type), name: markerName.optional(), at, ...keys }),
  );
  return z.discriminatedUnion('type', [first!, ...rest], `must be one of ${Object.keys(types).join(', ')}`);
}

export const markerList = (types: Record<string, z.ZodRawShape>) =>
  z.array(markerFormat(types)).max(MOST_ENTRIES).default([]);
