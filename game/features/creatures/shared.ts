import { schema, t, type SchemaType } from '@colyseus/schema';
import {
  bodyModel,
  defineFeature,
  gearId,
  nonNegative,
  poseFields,
  positive,
  type BodyModel,
} from '@tidewake/schema';
import { z } from 'zod';
import { combat } from '../combat/shared.ts';
import { attackRules, projectileModels } from '../combat/shared/attack.ts';

const { shape: attackKeys } = attackRules;

export const creatureRules = z.strictObject({
  name: z.string().trim().min(1).max(40).optional(),
  model: bodyModel
    .omit({ id: true, name: true })
    .optional()
    .describe('The keys of a body. Left out, a plain shape stands in'),
  health: z.int().min(1).max(65_535).default(30),
  radius: positive(3).default(0.45).describe('How wide it is to a blow, and to others of its group'),
  runSpeed: nonNegative(20).default(4),
  sightRadius: nonNegative().default(9),
  leashRadius: positive().default(25).describe('It gives up on a hero who gets this far from its home'),
  keepDistance: nonNegative(200)
    .optional()
    .describe('It backs away from a hero who is nearer. By default, one that shoots keeps 0.4 of its range'),
  knockback: nonNegative(10).default(0.5).describe('How far a hit shoves it, unless it is winding up'),
  attack: attackRules
    .extend({
      damage: attackKeys.damage.default(10),
      reach: attackKeys.reach.default(1.5),
      degrees: attackKeys.degrees.default(110),
      windUpSeconds: attackKeys.windUpSeconds.default(0.5),
      cooldownSeconds: attackKeys.cooldownSeconds.default(0.9),
    })
    .prefault({}),
});
export type CreatureRules = z.infer<typeof creatureRules>;

export type CreatureMode = 'emerging' | 'roaming' | 'windingUp' | 'recovering' | 'leaving' | 'dead';
export const isGoing = (mode: CreatureMode): boolean => mode === 'dead' || mode === 'leaving';
/** How long a creature takes to appear or to leave, and how long a dead one lies. */
export const EMERGE_SECONDS = 0.7;
export const DEAD_SECONDS = 1.2;

const PLAIN_HEIGHT = 1;
export const heightOf = ({ model }: CreatureRules): number => model?.height ?? PLAIN_HEIGHT;
/** What its shots are known by, which no item's id can be. */
export const sourceOf = (kind: string): string => `creature:${kind}`;
export const bodyOf = (kind: string, { model }: CreatureRules): BodyModel | undefined =>
  model && { ...model, id: sourceOf(kind), name: kind };

export const Creature = schema(
  {
    ...poseFields(),
    kind: t.string().default(''),
    mode: t.string<CreatureMode>().default('emerging'),
    health: t.uint16().default(0),
  },
  'Creature',
);
export type Creature = SchemaType<typeof Creature>;

/** Enemies from data. Its section of `world.json` holds each kind under its id. */
export const creatures = defineFeature({
  name: 'creatures',
  sounds: ['hit', 'windUp'],
  requires: [combat],
  config: z.object({}).catchall(creatureRules),
  state: { room: { live: t.map(Creature).view() } },
  markers: {
    creature: {
      creature: gearId.describe('An id from "creatures"'),
      count: z.int().min(1).max(1000).default(1),
      respawnSeconds: positive().default(30),
    },
  },
  models: (kinds) =>
    Object.entries(kinds).flatMap(([kind, rules]) => {
      const [user, body] = [`creature "${kind}" in world.json`, bodyOf(kind, rules)];
      return [...(body ? [{ user, body }] : []), ...projectileModels(rules.attack, user)];
    }),
});
