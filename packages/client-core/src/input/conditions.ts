import { signal } from '@preact/signals';
import type { FeatureFaults } from '@tidewake/schema/internal';
import type { Action } from '../bindings/actions.ts';

/** One that throws gives undefined. */
type Condition = () => boolean | undefined;

/** What features ask of the controls for a time, such as for one round. Each condition is asked in every frame. */
export class Conditions {
  readonly wantsAim = signal(false);
  readonly isPointerFree = signal(false);
  /** The actions that are not on offer. */
  readonly withheld = signal<readonly Action[]>([]);
  private readonly aims: Condition[] = [];
  private readonly frees: Condition[] = [];
  private readonly offers = new Map<Action, Condition>();

  constructor(private readonly faults: FeatureFaults) {}

  aimWhile(applies: Condition): void {
    this.aims.push(this.faults.guard(applies));
  }

  freePointerWhile(applies: Condition): void {
    this.frees.push(this.faults.guard(applies));
  }

  offerAction(action: Action, applies: Condition): void {
    this.offers.set(action, this.faults.guard(applies));
  }

  update(): void {
    this.wantsAim.value = this.aims.some((applies) => applies());
    this.isPointerFree.value = this.frees.some((applies) => applies());
    const withheld = [...this.offers].filter(([, applies]) => !applies()).map(([action]) => action);
    if (withheld.join() !== this.withheld.peek().join()) this.withheld.value = withheld;
  }
}
