import { schema, t, type SchemaType } from '@colyseus/schema';
import { defineFeature, defineMessage, itemUid, poseFields, type Own } from '@tidewake/schema';
import { z } from 'zod';
import { combat } from '../combat/shared.ts';
import { flats } from '../flats/shared.ts';
import { hints } from '../hints/shared.ts';

export const SALVAGE_KINDS = ['timber', 'pearl', 'cask', 'chest'] as const;
export type SalvageKind = (typeof SALVAGE_KINDS)[number];

const count = z.int().min(0).max(500);
const worth = (usual: number) => z.int().min(1).max(10_000).default(usual);

const salvageRules = z.strictObject({
  piecesPerTide: count.default(96),
  piecesPerPlayer: count
    .default(2)
    .describe('Added for each hero in the room, up to half as many pieces again'),
  gearPerTide: count.default(5),
  suppliesPerPiece: z
    .number()
    .min(0)
    .max(1)
    .default(0.1)
    .describe('Items that stack, such as food, for each piece of salvage'),
  strayFrac: z
    .number()
    .min(0)
    .max(1)
    .default(0.3)
    .describe('Share of the pieces that lie outside the drifts'),
  worth: z.strictObject({ timber: worth(1), pearl: worth(2), cask: worth(3), chest: worth(8) }).prefault({}),
  pickUpRadius: z.number().min(0.001).max(10).default(1.1),
  tideTollFrac: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe('Share of carried salvage that the tide takes with a hero'),
});

export type SalvageRules = z.infer<typeof salvageRules>;

/** Something that lies on the ground. No field of it ever changes. */
export const Pickup = schema(
  {
    ...poseFields(),
    kind: t.string<SalvageKind | 'gear'>().default('timber'),
    /** For gear, its id in items.json. */
    item: t.string().optional(),
  },
  'Pickup',
);
export type Pickup = SchemaType<typeof Pickup>;

export const scrapRequest = defineMessage(
  'scrap',
  z.object({ uid: itemUid, count: z.int().min(1).default(1) }),
);

export const lossCause = z.enum(['tide', 'death']);
export type LossCause = z.infer<typeof lossCause>;

/** Each is sent to the owner once the change is stored. */
export const salvageEvent = defineMessage(
  'salvage',
  z.discriminatedUnion('change', [
    z.object({ change: z.enum(['gained', 'banked']), amount: z.int() }),
    z.object({ change: z.literal('lost'), amount: z.int(), cause: lossCause }),
  ]),
);
export const gearFoundEvent = defineMessage('gearFound', z.object({ item: z.string() }));

/** Things wash up on the flats, and are safe once a hero has carried them to camp. */
export const salvage = defineFeature({
  name: 'salvage',
  sounds: ['gained', 'banked', 'lost', 'gear'],
  requires: [combat, flats, hints],
  config: salvageRules,
  itemKeys: {
    value: z
      .int()
      .min(0)
      .max(10_000_000)
      .default(1)
      .describe('The salvage that scrapping it gives, unless it is starter gear or a gift'),
  },
  state: {
    room: { pickups: t.map(Pickup).view() },
    own: {
      carried: t.uint32().default(0),
      banked: t.uint32().default(0),
      /** The keys of the pick-ups on loot markers that this hero must wait for, with commas between. */
      withheld: t.string().default(''),
    },
  },
  /** Something that lies here again after each ebb, on any map. Its gear is rare or better, or a weapon that shoots. */
  markers: { loot: { kind: z.enum([...SALVAGE_KINDS, 'gear']).default('chest') } },
  messages: [scrapRequest, salvageEvent, gearFoundEvent],
});

/** Whether a pick-up lies on a loot marker that this hero has taken from within a tide's length. */
export const isWithheld = (own: Own, pickupKey: string): boolean =>
  `,${salvage.ownOf(own).withheld},`.includes(`,${pickupKey},`);
