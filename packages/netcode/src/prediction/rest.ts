import type { Motion } from '@tidewake/schema';
import { copyMotion, isSameMotion, type HeroInput } from '@tidewake/schema/internal';
import type { Surroundings } from '@tidewake/sim';
import { NO_INPUT, inputFor, isReleased, stepHero } from '@tidewake/sim/internal';

/**
 * Decides which inputs need not be sent. With none, the server steps a hero as if nothing were held. So while that
 * changes nothing, and neither would the real input, both sides stay on the same bits in silence. A cooldown that is
 * still counting, or water that lifts the hero, is a change.
 */
export class Rest {
  /** The last input that was sent, if it had nothing held and the server has changed nothing since. */
  private told: Pick<HeroInput, 'aimX' | 'aimZ' | 'crossings'> | undefined;

  constructor(private readonly buttons: readonly string[]) {}

  canSkip(input: HeroInput, motion: Motion, surroundings: Surroundings | undefined): boolean {
    const { told } = this;
    const isToldAlready =
      told?.aimX === input.aimX && told.aimZ === input.aimZ && told.crossings === input.crossings;
    if (!isToldAlready || !surroundings || !isReleased(input, this.buttons)) return false;
    return [NO_INPUT, inputFor(motion, input)].every((each) => {
      const trial = copyMotion(motion);
      stepHero(trial, each, surroundings);
      return isSameMotion(trial, motion);
    });
  }

  sent(input: HeroInput): void {
    const { aimX, aimZ, crossings } = input;
    this.told = isReleased(input, this.buttons) ? { aimX, aimZ, crossings } : undefined;
  }

  /** The next input is sent, whatever it holds. */
  wake(): void {
    this.told = undefined;
  }
}
