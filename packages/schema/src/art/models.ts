import { z } from 'zod';
import { MOST_ENTRIES, coordinate, degrees, extent, fileText, modelScale } from '../bounds.ts';
import { gearId } from '../gear/body.ts';
import { CLIPS, SOCKETS } from '../gear/skeleton.ts';
import { modelPath } from './paths.ts';

const triple = (each: z.ZodNumber) =>
  z.tuple([each, each, each], 'must be three numbers, such as [0, 0.1, 0]');
const nameInFile = fileText.min(1, 'must be a name from the model');

const placement = {
  offset: triple(coordinate).optional().describe("Moves it along the socket's X, Y and Z, in units"),
  rotation: triple(degrees).optional().describe("Turns it about the socket's X, then Y, then Z, in degrees"),
};

/** An object with any of these keys, whose error for another key lists them. */
export function objectWithKeys<const Key extends string, Value extends z.ZodType>(
  kind: string,
  keys: readonly Key[],
  value: Value,
) {
  const shape = Object.fromEntries(keys.map((key) => [key, value.optional()]));
  return z.strictObject(shape as Record<Key, z.ZodOptional<Value>>, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown ${kind} "${issue.keys.join('", "')}"; the choices are ${keys.join(', ')}`
        : undefined,
  });
}

export const itemModel = z.strictObject({
  file: modelPath.describe('A .gltf or .glb file in the data folder'),
  socket: z.enum(SOCKETS, `must be one of ${SOCKETS.join(', ')}`).describe('Where on a body it sits'),
  ...placement,
  scale: modelScale
    .optional()
    .describe('Leave it out, and a model that is too large for its socket is shrunk to fit'),
});

const placedNode = z.strictObject({ node: nameInFile, ...placement });
const socketNode = z
  .union([nameInFile, placedNode], 'must be the name of a node, or { "node", "offset", "rotation" }')
  .transform((given): z.infer<typeof placedNode> => (typeof given === 'string' ? { node: given } : given));

/** A zod schema for a skinned, animated model in a data file, in the format of `bodies` in `items.json`. */
export const bodyModel = z.strictObject({
  id: gearId,
  name: z.string().trim().min(1).max(40),
  file: modelPath.describe('A skinned, animated .gltf, .glb or .vrm file in the data folder'),
  clips: objectWithKeys('clip', [...CLIPS, 'shoot', 'cast'], nameInFile)
    .prefault({})
    .describe(
      "The file's name for each clip. One that is left out is found by the words that packs use, or else is idle",
    ),
  animations: z
    .array(modelPath)
    .max(1000)
    .default([])
    .describe('More files, whose clips were made for the same skeleton'),
  sockets: objectWithKeys('socket', SOCKETS, socketNode)
    .prefault({})
    .describe('The bone or node that each socket is on. Those of common rigs are found without this'),
  hide: z
    .array(nameInFile)
    .max(MOST_ENTRIES)
    .optional()
    .describe(
      'Nodes not to draw, along with everything under them. Left out, a hero loses the meshes named as weapons or shields, and a creature keeps one in each hand',
    ),
  height: extent.default(1.75).describe('How tall it stands, in units'),
  yawDegrees: degrees
    .optional()
    .describe('Turns it to face forward. Leave it out, and its hands say which way that is'),
});

export type ItemModelEntry = z.infer<typeof itemModel>;
/** A skinned, animated model as a data file describes it: its file, clips, sockets and height. */
export type BodyModel = z.infer<typeof bodyModel>;
export type Placement = Pick<ItemModelEntry, 'offset' | 'rotation'>;
