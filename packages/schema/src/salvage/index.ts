import { schema, t, type SchemaType } from '@colyseus/schema';
import { z } from 'zod';
import { defineMessage, itemUid } from '../protocol/messages.ts';
import { poseFields } from '../state/pose.ts';

export const SALVAGE_KINDS = ['timber', 'pearl', 'cask', 'chest'] as const;
export type SalvageKind = (typeof SALVAGE_KINDS)[number];

const count = z.int().min(0).max(500);

export const salvageRules = z.strictObject({
  piecesPerTide: count,
  piecesPerPlayer: count.describe('Added for each hero on the island, up to half as many pieces again'),
  gearPerTide: count,
  strayFrac: z.number().min(0).max(1).describe('Share of the pieces that lie outside the drifts'),
  worth: z.record(z.enum(SALVAGE_KINDS), z.int().min(1).max(10_000)),
  pickUpRadius: z.number().min(0.001).max(10),
  tideTollFrac: z.number().min(0).max(1).describe('Share of carried salvage that the tide takes with a hero'),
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

/** A hero's salvage, for the fields that only their owner is sent. */
export const purseFields = () => ({ carried: t.uint32().default(0), banked: t.uint32().default(0) });

export const scrapRequest = defineMessage('scrap', z.object({ uid: itemUid }));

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
