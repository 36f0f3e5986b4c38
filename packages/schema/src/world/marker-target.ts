// Apart from markers.ts, which the page has no use for.
import { z } from 'zod';
import { coordinate } from '../bounds.ts';

export const markerName = z.string().min(1).max(200);

/**
 * A zod schema for a marker's key that says where: `[x, y, z]`, or the name of another marker. In a level it may name
 * any object, and a place is in the axes of the program that wrote the file.
 */
export const markerTarget = z.union(
  [markerName, z.tuple([coordinate, coordinate, coordinate])],
  'must be the name of a marker, or a place such as [4, 0, -2]',
);
