import { ENGINE_MARKERS } from '@tidewake/schema/internal';
import type { SceneLight } from '../art/index.ts';
import { hexOf } from './hex-colour.ts';

/** A lamp of `intensity` 1 gives a strength of 3 from 3 u away. A light of this strength does the same. */
const STRENGTH_OF_LAMP = 27;
/** A light's range ends where it is as weak as this. Daylight is about 3. */
const FAINTEST = 0.01;

const clamp = (value: number, { minValue, maxValue }: { minValue: number | null; maxValue: number | null }) =>
  Math.min(maxValue ?? Infinity, Math.max(minValue ?? 0, value));

/** Whether a light that is on is too weak to show from 1 u away. */
export const isTooFaint = ({ strength }: SceneLight): boolean => strength > 0 && strength < 15 * FAINTEST;

/**
 * The keys of the lamp that looks as a level's light did. Its custom properties win.
 * @param scale the level's. A light keeps its look as the level round it grows or shrinks.
 */
export function lampOf(
  { colour, strength, range, spot }: SceneLight,
  properties: Record<string, unknown>,
  scale: number,
): Record<string, unknown> {
  const keys = ENGINE_MARKERS.lamp;
  const scaled = strength * scale ** 2;
  const toRange = (units: number) => clamp(units, keys.range.unwrap());
  // Without the type, other properties may be meant for something else.
  const own = Object.entries(properties).filter(
    ([key]) => properties.type === 'lamp' || Object.hasOwn(keys, key),
  );
  return {
    type: 'lamp',
    colour: hexOf(colour),
    ...(properties.intensity === undefined && {
      intensity: clamp(scaled / STRENGTH_OF_LAMP, keys.intensity.unwrap()),
      range: toRange(Math.sqrt(scaled / FAINTEST)),
      decay: 2,
    }),
    ...(range && { range: toRange(range * scale) }),
    ...(spot && {
      spot: {
        direction: spot.direction,
        // Exporters round a half circle up.
        degrees: Math.min(180, (360 * spot.outer) / Math.PI),
        blend: spot.inner < spot.outer ? 1 - spot.inner / spot.outer : 0,
      },
    }),
    ...Object.fromEntries(own),
  };
}
