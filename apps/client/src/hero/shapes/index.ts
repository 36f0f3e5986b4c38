import type { PartName } from '@tidewake/schema';
import { accessoryShapes } from './accessories.ts';
import { bodyShapes } from './body.ts';
import { cloakShapes } from './cloaks.ts';
import { clothesShapes } from './clothes.ts';
import { hatShapes } from './hats.ts';
import { headShapes } from './heads.ts';
import { limbArmourShapes } from './limb-armour.ts';
import type { Shape } from './piece.ts';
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
  ...weaponShapes,
  ...accessoryShapes,
  ...cloakShapes,
};
