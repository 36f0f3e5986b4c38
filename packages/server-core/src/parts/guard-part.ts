import { water as waterFormat } from '@tidewake/schema/internal';
import { z } from 'zod';
import { asFeature, withinSeconds } from '../faults/index.ts';
import type { MapHooks, ServerPart } from './define-server.ts';

/** Under the time for which a client waits for its join, so that the player is told. */
const SIGN_IN_SECONDS = 15;

/** A part whose hooks beside `setup` run in its feature's name, and throw if they give what the engine cannot use. */
export function guardPart(part: ServerPart): ServerPart {
  const { feature, map, signIn } = part;
  return {
    ...part,
    ...(map && { map: guardMapHooks(feature.name, map) }),
    ...(signIn && {
      signIn: (token) =>
        withinSeconds(
          SIGN_IN_SECONDS,
          'signIn',
          asFeature(feature.name, () => signIn.call(part, token)),
        ),
    }),
  };
}

const CHECKS = {
  water(water) {
    const { error } = waterFormat.optional().safeParse(water);
    if (error) throw new RangeError(`The "water" hook gave no usable water. ${z.prettifyError(error)}`);
  },
  ground(land) {
    const isFinite = ({ ground, home }: typeof land) =>
      ground.heights.every(Number.isFinite) && [home.x, home.z].every(Number.isFinite);
    if (land && !isFinite(land)) throw new RangeError('The "ground" hook gave a number that is not finite');
  },
  // A layout goes to clients as JSON.
  furnish: (layout) => void JSON.stringify(layout),
  decorate: (layout) => void JSON.stringify(layout),
  walkers(starts) {
    if (!starts.every(({ x, y, z }) => Number.isFinite(x + y + z)))
      throw new RangeError('The "walkers" hook gave a place that is not finite');
  },
} satisfies { [Hook in keyof Hooks]: (result: ReturnType<Hooks[Hook]>) => void };

type Hooks = Required<MapHooks<unknown>>;

function guardMapHooks(feature: string, hooks: MapHooks<unknown>): MapHooks<unknown> {
  const names = (Object.keys(CHECKS) as (keyof Hooks)[]).filter((name) => hooks[name]);
  const guard =
    (name: keyof Hooks) =>
    (...args: unknown[]): unknown => {
      const result: unknown = asFeature(feature, () => Reflect.apply(hooks[name]!, hooks, args));
      if (result instanceof Promise) {
        result.catch(() => {});
        throw new TypeError(`The "${name}" hook cannot be async`);
      }
      CHECKS[name](result as never);
      return result;
    };
  return Object.fromEntries(names.map((name) => [name, guard(name)]));
}
