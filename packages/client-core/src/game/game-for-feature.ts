import type { EngineGame, Game } from './game.ts';

/** Such as `on`, `onPress` and `onSnap`. */
const TAKES_LISTENER = /^(on([A-Z]|$)|intercept$)/;

type Callback = (...args: unknown[]) => unknown;
const isCallback = (value: unknown): value is Callback => typeof value === 'function';

/**
 * The game as one feature is given it. What the feature hands over through it is guarded under its name, also when
 * that happens after `setup`: in a component's effect, in a timer or after an `await`.
 */
export function gameForFeature(game: EngineGame, feature: string): Game {
  const { faults } = game.connection;

  function asFeature(method: Callback, name: string) {
    return (...args: unknown[]) => {
      // Through an `api`, one feature may hand over another's code.
      const owner = faults.running ?? feature;
      if (name === 'add') return faults.run(owner, () => method(...args));
      const guard =
        (listener: Callback) =>
        (...given: unknown[]) =>
          faults.run(owner, () => listener(...given));
      return method(...args.map((arg) => (isCallback(arg) ? guard(arg) : arg)));
    };
  }

  const watched = (member: object) =>
    new Proxy(member, {
      get(target, key) {
        const value: unknown = Reflect.get(target, key);
        if (!isCallback(value) || typeof key !== 'string') return value;
        return key === 'add' || TAKES_LISTENER.test(key) ? asFeature(value.bind(target), key) : value;
      },
    });

  return {
    ...game,
    ...Object.fromEntries(Object.entries(game).map(([key, member]) => [key, watched(member)])),
  };
}
