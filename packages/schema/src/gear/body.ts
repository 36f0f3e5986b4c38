import { z } from 'zod';
import type { BodyPartName } from './parts.ts';
import type { Slot } from './slots.ts';

/** A zod schema for a colour with six hex digits, such as `"#c8553d"`. */
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#c8553d"');

/** Names an item or a body in `items.json`, in storage and in the `give` command. */
export const gearId = z.string().regex(/^[\w-]{1,40}$/, 'must be 1 to 40 letters, digits, "-" or "_"');

export const heroBody = z.strictObject({
  /** One of `BASE_BODIES`, or of `bodies` in `items.json`. Any other is drawn as the default body. */
  base: gearId,
  skin: colour,
  hair: colour,
  eyes: colour,
});

export type Body = z.infer<typeof heroBody>;

export interface Appearance {
  /** The base body, and the colours of skin, hair and eyes. */
  body: Body;
  /** Item ids. An item that fills several slots is listed under each. */
  worn: Partial<Record<Slot, string>>;
  /** A colour over the whole body, such as a team's. */
  tint?: string | undefined;
}

export type Build = 'slim' | 'broad';

export interface BaseBody {
  id: string;
  name: string;
  people: 'islander' | 'finfolk';
  build: Build;
  /** What sets this body apart; the limbs are the same parts for all. */
  parts: readonly BodyPartName[];
}

export const BASE_BODIES = [
  {
    id: 'islander-slim',
    name: 'Slim human',
    people: 'islander',
    build: 'slim',
    parts: ['islanderFace', 'roundEars', 'fringe', 'tousledHair', 'ponytail', 'vest'],
  },
  {
    id: 'islander-broad',
    name: 'Broad human',
    people: 'islander',
    build: 'broad',
    parts: ['islanderFace', 'roundEars', 'topknot', 'croppedHair', 'beard', 'bareChest'],
  },
  {
    id: 'finfolk-slim',
    name: 'Slim finfolk',
    people: 'finfolk',
    build: 'slim',
    parts: ['finfolkFace', 'finEars', 'crest', 'fronds', 'tail', 'vest'],
  },
  {
    id: 'finfolk-broad',
    name: 'Broad finfolk',
    people: 'finfolk',
    build: 'broad',
    parts: ['finfolkFace', 'finEars', 'spines', 'barbels', 'tail', 'bareChest'],
  },
] as const satisfies readonly BaseBody[];

export const SKIN_COLOURS = [
  '#f7d2b0',
  '#e8b083',
  '#c98a5b',
  '#a96f47',
  '#7f5038',
  '#8fd3bd',
  '#6fa8d6',
  '#b79ad6',
] as const;
export const HAIR_COLOURS = [
  '#35282b',
  '#6b3f26',
  '#b9532b',
  '#e9c05a',
  '#e9e6dc',
  '#2f7f86',
  '#3c4f9c',
  '#e0688a',
] as const;
export const EYE_COLOURS = ['#4a2e1f', '#2f6db5', '#2f8050', '#b8791d', '#7a45a8', '#56606e'] as const;

export const DEFAULT_BODY: Body = {
  base: BASE_BODIES[0].id,
  skin: SKIN_COLOURS[1],
  hair: HAIR_COLOURS[1],
  eyes: EYE_COLOURS[1],
};
