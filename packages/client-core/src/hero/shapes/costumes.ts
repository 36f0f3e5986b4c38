// The shapes of the built-in items. Importing this adds them to the catalogue, so a game with no items goes without.
import { PARTS } from '@tidewake/schema/internal';
import type { Shape } from '../../shapes/piece.ts';
import { accessoryShapes } from './accessories.ts';
import { cloakShapes } from './cloaks.ts';
import { clothesShapes } from './clothes.ts';
import { foodShapes } from './food.ts';
import { hatShapes } from './hats.ts';
import { addItemPart } from './index.ts';
import { limbArmourShapes } from './limb-armour.ts';
import { torsoArmourShapes } from './torso-armour.ts';
import { weaponShapes } from './weapons.ts';

type ItemPartName = keyof typeof PARTS;

/** The type check fails here when the schema names a part that has no shape. */
export const COSTUME_SHAPES: Record<ItemPartName, Shape> = {
  ...hatShapes,
  ...clothesShapes,
  ...torsoArmourShapes,
  ...limbArmourShapes,
  ...foodShapes,
  ...weaponShapes,
  ...accessoryShapes,
  ...cloakShapes,
};

for (const [name, covers] of Object.entries(PARTS))
  addItemPart(name, COSTUME_SHAPES[name as ItemPartName], covers);
