import { BODY_PARTS, PARTS, type PartName, type Region } from '@tidewake/schema/internal';
import type { Shape } from '../../shapes/piece.ts';
import { accessoryShapes } from './accessories.ts';
import { bodyShapes } from './body.ts';
import { cloakShapes } from './cloaks.ts';
import { clothesShapes } from './clothes.ts';
import { foodShapes } from './food.ts';
import { hatShapes } from './hats.ts';
import { headShapes } from './heads.ts';
import { limbArmourShapes } from './limb-armour.ts';
import { torsoArmourShapes } from './torso-armour.ts';
import { weaponShapes } from './weapons.ts';

/** The type check fails here when the schema names a part that has no shape. */
export const SHAPES: Record<PartName, Shape> = {
  ...bodyShapes,
  ...headShapes,
  ...hatShapes,
  ...clothesShapes,
  ...torsoArmourShapes,
  ...limbArmourShapes,
  ...foodShapes,
  ...weaponShapes,
  ...accessoryShapes,
  ...cloakShapes,
};

/** Every part that this page can draw, by name. */
const catalogue = new Map<string, { shape: Shape; covers: readonly Region[] }>(
  Object.entries({ ...PARTS, ...BODY_PARTS }).map(([name, covers]) => [
    name,
    { shape: SHAPES[name as PartName], covers },
  ]),
);

/** For the parts that features bring, as the page starts. */
export function addItemPart(name: string, shape: Shape, covers: readonly Region[] = []): void {
  catalogue.set(name, { shape, covers });
}

export const shapeOf = (part: string): ReturnType<Shape> => catalogue.get(part)?.shape() ?? {};
export const regionsOf = (part: string): readonly Region[] => catalogue.get(part)?.covers ?? [];
