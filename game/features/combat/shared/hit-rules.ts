import type { HeroView } from '@tidewake/netcode';

/** A hero, as far as both the server and the page know them. */
export interface Fighter {
  readonly id: string;
  /** Their replicated state, for a feature's `heroOf`. */
  readonly hero: HeroView['state'];
}

/** Whether one hero's attacks hit another. It is never asked about a hero and themselves. */
export type HitRule = (attacker: Fighter, target: Fighter) => boolean;

/** Who may hit whom. With no rule, no hero hits another. */
export class HitRules {
  private readonly rules: HitRule[] = [];

  /** Lets attacks hit heroes wherever this rule, or any other, says so. Give the server and the page the same one. */
  readonly add = (rule: HitRule): void => void this.rules.push(rule);

  allow(attacker: Fighter, target: Fighter): boolean {
    return attacker.id !== target.id && this.rules.some((rule) => rule(attacker, target));
  }
}
