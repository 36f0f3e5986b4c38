import { z } from 'zod';
import { bodyModel, itemModel, objectWithKeys } from '../art/models.ts';
import { MOST_ENTRIES, featureKeys, fileText } from '../bounds.ts';
import { BASE_BODIES, colour, gearId } from '../gear/body.ts';
import { bodyProblems } from '../gear/offered.ts';
import { PARTS } from '../gear/parts.ts';
import { SOCKETS } from '../gear/skeleton.ts';
import { SLOTS } from '../gear/slots.ts';
import { entriesById } from './entries-by-id.ts';

/** The values of an item's `rarity`, from the most common to the rarest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'epic'] as const;

function oneOf<const Name extends string>(kind: string, names: readonly Name[]) {
  return z.enum(names, {
    error: ({ input }) => `unknown ${kind} ${JSON.stringify(input)}; the choices are ${names.join(', ')}`,
  });
}

const itemColours = objectWithKeys('colour range', ['main', 'trim', 'accent'], colour);

const MOST_IN_A_STACK = 1_000_000;
const stackCount = z.int().min(1).max(MOST_IN_A_STACK);

/** The model of an item that is only carried needs no socket. It is sized as if it were held. */
const modelOfItem = itemModel.extend({ socket: itemModel.shape.socket.default('rightHand') });
const wornWithNoSocket = z.object({
  slots: z.array(z.unknown()).min(1),
  model: z.object({ socket: z.undefined().optional() }),
});
const hasSocketIfWorn = z.unknown().refine((item) => !wornWithNoSocket.safeParse(item).success, {
  path: ['model', 'socket'],
  error: `must be one of ${SOCKETS.join(', ')}`,
});

/** One entry of `items.json`, in a game whose items may show these parts. */
export const itemEntryWith = (partNames: readonly string[]) =>
  z
    .strictObject({
      id: gearId,
      name: z.string().trim().min(1).max(40),
      slots: z
        .array(oneOf('slot', SLOTS))
        .max(SLOTS.length)
        .refine((slots) => new Set(slots).size === slots.length, 'names a slot twice')
        .describe('Where it is worn. With none, it is only carried'),
      stack: stackCount
        .optional()
        .describe('How many share a cell of the bag. Only for an item with no slots'),
      fit: z
        .enum(['all', 'any'])
        .default('all')
        .describe('Whether it fills all of its slots, or any one of them'),
      rarity: oneOf('rarity', RARITIES).default('common'),
      starter: z.enum(['worn', 'bag']).optional().describe('Where a new hero has one'),
      starterFor: z
        .array(gearId)
        .min(1)
        .max(MOST_ENTRIES)
        .optional()
        .describe('The bodies that start with it. Left out, all do'),
      starterCount: stackCount.optional().describe('How many a new hero has, if it stacks. The default is 1'),
      parts: z.array(oneOf('part', partNames)).max(MOST_ENTRIES).default([]),
      colours: itemColours.default({}).describe('A range that is left out takes the main colour'),
      model: modelOfItem.optional().describe('A glTF file to show in place of the parts'),
    })
    .refine((item) => item.parts.length > 0 || item.model, {
      path: ['parts'],
      error: 'must name a part, unless the item has a model',
    })
    .refine((item) => item.parts.length === 0 || item.model || item.colours.main, {
      path: ['colours', 'main'],
      error: 'is needed to paint the parts',
    })
    .refine((item) => item.stack === undefined || item.slots.length === 0, {
      path: ['stack'],
      error: 'an item that is worn cannot stack; remove "stack", or give it "slots": []',
    })
    .refine((item) => item.starter !== 'worn' || item.slots.length > 0, {
      path: ['starter'],
      error: 'must be "bag" for an item with no slots',
    })
    .refine((item) => !item.starterCount || item.starterCount <= (item.stack ?? 1), {
      path: ['starterCount'],
      error: 'may be at most its "stack"',
    });

export const itemEntry = itemEntryWith(Object.keys(PARTS));

export const bodyEntry = bodyModel.refine(({ id }) => BASE_BODIES.every((base) => base.id !== id), {
  path: ['id'],
  error: 'is the id of a built-in body',
});

export const itemsFileWith = (entry: z.ZodType<Item>) =>
  z
    .strictObject({
      $schema: fileText.optional(),
      featureKeys,
      items: entriesById('item', hasSocketIfWorn.pipe(entry)).prefault([]),
      bodies: entriesById('body', bodyEntry).optional(),
      offeredBodies: z
        .array(gearId)
        .min(1)
        .max(MOST_ENTRIES)
        .optional()
        .describe('The bodies that a new hero may have. Left out, all are offered'),
    })
    .superRefine(
      (file, context) => {
        for (const problem of bodyProblems(file)) context.addIssue({ code: 'custom', ...problem });
      },
      { when: ({ issues }) => issues.length === 0 },
    );

/** The format of `items.json` in a game with no features. */
export const itemsFile = itemsFileWith(itemEntry);

/** One entry of `items.json`. Read the keys that a feature adds with `feature.itemOf(item)`. */
export type Item = z.infer<typeof itemEntry>;
export type ItemsFile = z.infer<typeof itemsFile>;
export type ItemRange = keyof Item['colours'];
