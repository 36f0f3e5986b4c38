import { z } from 'zod';
import { bodyModel, itemModel, objectWithKeys } from '../art/models.ts';
import { MOST_ENTRIES, featureKeys, fileText } from '../bounds.ts';
import { BASE_BODIES, colour, gearId } from '../gear/body.ts';
import { PARTS } from '../gear/parts.ts';
import { BAG_SIZE, SLOTS } from '../gear/slots.ts';
import { entriesById } from './entries-by-id.ts';

/** The values of an item's `rarity`, from the most common to the rarest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'epic'] as const;

function oneOf<const Name extends string>(kind: string, names: readonly Name[]) {
  return z.enum(names, {
    error: ({ input }) => `unknown ${kind} ${JSON.stringify(input)}; the choices are ${names.join(', ')}`,
  });
}

const itemColours = objectWithKeys('colour range', ['main', 'trim', 'accent'], colour);

/** One entry of `items.json`, in a game whose items may show these parts. */
export const itemEntryWith = (partNames: readonly string[]) =>
  z
    .strictObject({
      id: gearId,
      name: z.string().trim().min(1).max(40),
      slots: z
        .array(oneOf('slot', SLOTS))
        .min(1, 'must name at least one slot')
        .max(SLOTS.length)
        .refine((slots) => new Set(slots).size === slots.length, 'names a slot twice'),
      fit: z
        .enum(['all', 'any'])
        .default('all')
        .describe('Whether it fills all of its slots, or any one of them'),
      rarity: oneOf('rarity', RARITIES).default('common'),
      starter: z.enum(['worn', 'bag']).optional().describe('Where a new hero has one'),
      parts: z.array(oneOf('part', partNames)).max(MOST_ENTRIES).default([]),
      colours: itemColours.default({}).describe('A range that is left out takes the main colour'),
      model: itemModel.optional().describe('A glTF file to show in place of the parts'),
    })
    .refine((item) => item.parts.length > 0 || item.model, {
      path: ['parts'],
      error: 'must name a part, unless the item has a model',
    })
    .refine((item) => item.parts.length === 0 || item.model || item.colours.main, {
      path: ['colours', 'main'],
      error: 'is needed to paint the parts',
    });

export const itemEntry = itemEntryWith(Object.keys(PARTS));

export const bodyEntry = bodyModel.refine(({ id }) => BASE_BODIES.every((base) => base.id !== id), {
  path: ['id'],
  error: 'is the id of a built-in body',
});

export const itemsFileWith = (entry: z.ZodType<Item>) =>
  z.strictObject({
    $schema: fileText.optional(),
    featureKeys,
    items: entriesById('item', entry).refine(
      (items) => items.filter((item) => item.starter).length <= BAG_SIZE,
      `may mark at most ${BAG_SIZE} items as "starter"`,
    ),
    bodies: entriesById('body', bodyEntry).optional(),
  });

/** The format of `items.json` in a game with no features. */
export const itemsFile = itemsFileWith(itemEntry);

/** One entry of `items.json`. Read the keys that a feature adds with `feature.itemOf(item)`. */
export type Item = z.infer<typeof itemEntry>;
export type ItemsFile = z.infer<typeof itemsFile>;
export type ItemRange = keyof Item['colours'];
