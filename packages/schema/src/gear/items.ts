import { z } from 'zod';
import { bodyModel, itemModel } from '../art/models.ts';
import { MOST_ENTRIES, fileText, nonNegative } from '../bounds.ts';
import { BASE_BODIES, colour, gearId } from './body.ts';
import { entriesById } from './entries-by-id.ts';
import { PARTS, type ItemPartName } from './parts.ts';
import { BAG_SIZE, SLOTS } from './slots.ts';

export const RARITIES = ['common', 'uncommon', 'rare', 'epic'] as const;

function oneOf<const Name extends string>(kind: string, names: readonly Name[]) {
  return z.enum(names, {
    error: ({ input }) => `unknown ${kind} ${JSON.stringify(input)}; the choices are ${names.join(', ')}`,
  });
}

const itemColours = z.strictObject(
  { main: colour.optional(), trim: colour.optional(), accent: colour.optional() },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown colour range "${issue.keys.join('", "')}"; the choices are main, trim, accent`
        : undefined,
  },
);

export const itemEntry = z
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
    damage: nonNegative().default(0),
    armour: nonNegative().default(0),
    value: z
      .int()
      .min(0)
      .max(10_000_000)
      .default(1)
      .describe('The salvage that scrapping it gives, unless it is starter gear or a gift'),
    rarity: oneOf('rarity', RARITIES).default('common'),
    starter: z.enum(['worn', 'bag']).optional().describe('Where a new hero has one'),
    parts: z
      .array(oneOf('part', Object.keys(PARTS) as ItemPartName[]))
      .max(MOST_ENTRIES)
      .default([]),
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

export const bodyEntry = bodyModel.refine(({ id }) => BASE_BODIES.every((base) => base.id !== id), {
  path: ['id'],
  error: 'is the id of a built-in body',
});

/** The format of `items.json`. */
export const itemsFile = z.strictObject({
  $schema: fileText.optional(),
  items: entriesById('item', itemEntry).refine(
    (items) => items.filter((item) => item.starter).length <= BAG_SIZE,
    `may mark at most ${BAG_SIZE} items as "starter"`,
  ),
  bodies: entriesById('body', bodyEntry).optional(),
});

export type Item = z.infer<typeof itemEntry>;
export type ItemsFile = z.infer<typeof itemsFile>;
export type Rarity = Item['rarity'];
export type ItemRange = keyof Item['colours'];
