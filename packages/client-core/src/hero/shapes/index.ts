import { BODY_PARTS, type BodyPartName, type Region } from '@tidewake/schema/internal';
import type { Shape } from '../../shapes/piece.ts';
import { bodyShapes } from './body.ts';
import { headShapes } from './heads.ts';

/** The type check fails here when the schema names a part that has no shape. */
export const BODY_SHAPES: Record<BodyPartName, Shape> = { ...bodyShapes, ...headShapes };

/** Every part that this page can draw, by name. */
const catalogue = new Map<string, { shape: Shape; covers: readonly Region[] }>(
  Object.entries(BODY_PARTS).map(([name, covers]) => [
    name,
    { shape: BODY_SHAPES[name as BodyPartName], covers },
  ]),
);

/** For the parts of `costumes.ts`, and those that features bring, as the page starts. */
export function addItemPart(name: string, shape: Shape, covers: readonly Region[] = []): void {
  catalogue.set(name, { shape, covers });
}

export const shapeOf = (part: string): ReturnType<Shape> => catalogue.get(part)?.shape() ?? {};
export const regionsOf = (part: string): readonly Region[] => catalogue.get(part)?.covers ?? [];
