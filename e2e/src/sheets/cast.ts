/// <reference types="vite/client" />
import { IDLE_ACTIVITY, createFigure } from '@tidewake/client-core/hero';
import type { Activity } from '@tidewake/client-core/internal';
import {
  BASE_BODIES,
  EYE_COLOURS,
  HAIR_COLOURS,
  SKIN_COLOURS,
  itemsFile,
  withoutAbsentFeatures,
  type Appearance,
  type Body,
} from '@tidewake/schema/internal';
import written from '../../../assets/data/items.json' with { type: 'json' };

export const ITEMS = itemsFile.parse(withoutAbsentFeatures(written, []));

export const BODIES: Body[] = BASE_BODIES.map(({ id }, index) => ({
  base: id,
  skin: SKIN_COLOURS[[1, 3, 5, 6][index]!]!,
  hair: HAIR_COLOURS[[2, 0, 7, 6][index]!]!,
  eyes: EYE_COLOURS[index + 1]!,
}));

export const CLOTHES = ['linen-shirt', 'canvas-pants'];
export const OUTFITS = {
  bare: [],
  starter: [...CLOTHES, 'stick'],
  cloaked: [...CLOTHES, 'stick', 'straw-hat', 'sailcloth-cloak'],
  armoured: [
    ...CLOTHES,
    'iron-helm',
    'breastplate',
    'fauld',
    'pauldrons',
    'gloves',
    'cuisses',
    'greaves',
    'boots',
    'cutlass',
    'barrel-lid',
  ],
  captain: [
    'striped-jersey',
    'canvas-pants',
    'tricorn',
    'admirals-cloak',
    'sash',
    'boots',
    'parrot',
    'cutlass',
    'ruby-ring',
    'gold-bangle',
  ],
  whaler: [
    ...CLOTHES,
    'horned-helm',
    'hauberk',
    'bracers',
    'leg-wraps',
    'gaff',
    'harpoon-quiver',
    'lantern',
    'scarf',
  ],
  diver: [
    'striped-jersey',
    'beach-shorts',
    'diving-helm',
    'waders',
    'leather-jerkin',
    'anchor',
    'pebble-pouch',
  ],
  monarch: [
    'beach-shorts',
    'coral-crown',
    'carapace',
    'conch-shoulders',
    'finned-vambraces',
    'claws',
    'flippers',
    'trident',
    'turtle-shield',
    'kelp-cloak',
    'harpoon-quiver',
    'tooth-necklace',
  ],
} satisfies Record<string, string[]>;

/** A activity, and how long to play it before the picture. */
export type Moment = [activity: Partial<Activity>, seconds: number];

export function dressed(
  body: Body,
  ids: readonly string[],
  yaw: number,
  [activity, seconds]: Moment = [{}, 0],
) {
  const worn: Appearance['worn'] = {};
  for (const id of ids) {
    const { slots = [], fit } = ITEMS.items.find((item) => item.id === id) ?? {};
    for (const slot of fit === 'any' ? slots.slice(0, 1) : slots) worn[slot] = id;
  }
  const figure = createFigure({ body, worn }, ITEMS);
  figure.root.rotation.y = yaw;
  figure.animate(IDLE_ACTIVITY, 0.01);
  for (let played = 0; played < seconds; played += 0.01)
    figure.animate({ ...IDLE_ACTIVITY, ...activity }, 0.01);
  return figure;
}
