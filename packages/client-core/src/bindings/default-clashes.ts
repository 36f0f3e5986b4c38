import { inStartOrder, type Feature } from '@tidewake/schema/internal';
import { BINDABLE_DEVICES, type Action, type ActionSpec, type Actions } from './actions.ts';
import { codeLabel } from './labels.ts';

interface Claim {
  name: Action;
  spec: ActionSpec;
  /** Undefined for the engine. */
  feature: Feature | undefined;
}

/** The menu is where bindings are mended, so nothing takes its controls. */
function rankOf({ name, spec, feature }: Claim): number {
  if (name === 'menu') return 3;
  if (!feature) return 0;
  return spec.yields ? 1 : 2;
}

/** Between equals, a feature beats one that it builds on. Otherwise the one that was first stays. */
function beats(later: Claim, earlier: Claim): boolean {
  if (rankOf(later) !== rankOf(earlier)) return rankOf(later) > rankOf(earlier);
  return inStartOrder(later.feature?.requires ?? []).some((required) => required === earlier.feature);
}

const describe = ({ name, feature }: Claim) =>
  `the action "${name}" of ${feature ? `the feature "${feature.name}"` : 'the engine'}`;

/** Leaves each default key and pad button to one action, and warns of every other that wanted it. */
export function settleDefaults(
  actions: Actions,
  featureOf: (action: Action) => Feature | undefined,
  warn: (message: string) => void,
): Actions {
  const claims = Object.entries(actions).map(([name, spec]) => ({
    name,
    spec: { ...spec },
    feature: featureOf(name),
  }));
  for (const device of BINDABLE_DEVICES) {
    for (const code of new Set(claims.flatMap(({ spec }) => spec[device]))) {
      const rivals = claims.filter(({ spec }) => spec[device].includes(code));
      const winner = rivals.reduce((best, rival) => (beats(rival, best) ? rival : best));
      for (const loser of rivals.filter((rival) => rival !== winner)) {
        loser.spec[device] = loser.spec[device].filter((other) => other !== code);
        warn(
          `${codeLabel(code)} ("${code}") is a default of both ${describe(winner)} and ${describe(loser)}. ` +
            `"${winner.name}" keeps it. Give one of them another.`,
        );
      }
    }
  }
  return Object.fromEntries(claims.map(({ name, spec }) => [name, spec]));
}
