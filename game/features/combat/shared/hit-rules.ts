import type { HeroView } from '@tidewake/netcode';
import { GameEvent } from '@tidewake/schema';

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
  /** @param asking on the server, one of the room's events, so that a rule that throws only says no */
  constructor(
    private readonly asking = new GameEvent<[{ attacker: Fighter; target: Fighter; isAllowed: boolean }]>(),
  ) {}

  /** Lets attacks hit heroes wherever this rule, or any other, says so. Give the server and the page the same one. */
  readonly add = (rule: HitRule): void =>
    void this.asking.on((question) => (question.isAllowed ||= rule(question.attacker, question.target)));

  allow(attacker: Fighter, target: Fighter): boolean {
    const question = { attacker, target, isAllowed: false };
    if (attacker.id !== target.id) this.asking.emit(question);
    return question.isAllowed;
  }
}
