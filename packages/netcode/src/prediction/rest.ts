import type { Motion } from '@tidewake/schema';
import { copyMotion, isSameMotion, type HeroInput } from '@tidewake/schema/internal';
import type { Surroundings } from '@tidewake/sim';
import { NO_INPUT, inputFor, isMoverMovingNear, isReleased, stepHero } from '@tidewake/sim/internal';

/**
 * Decides which inputs need not be sent. With none, the server steps a hero as if nothing were held. So while that
 * changes nothing, and neither would the real input, both sides stay on the same bits in silence. A cooldown that is
 * still counting, water that lifts the hero, or a mover that pushes them is a change. Being carried is not.
 */
export class Rest {
  /** The last input that was sent, if it had nothing held and the server has changed nothing since. */
  private told: Pick<HeroInput, 'aimX' | 'aimZ' | 'crossings'> | undefined;

  constructor(private readonly buttons: readonly string[]) {}

  /** If this input need not be sent, gives the motion after its step. */
  skip(input: HeroInput, motion: Motion, surroundings: Surroundings | undefined): Motion | undefined {
    const { told } = this;
    const isToldAlready =
      told?.aimX === input.aimX && told.aimZ === input.aimZ && told.crossings === input.crossings;
    if (!isToldAlready || !surroundings || !isReleased(input, this.buttons)) return undefined;
    const [idle, real] = [copyMotion(motion), copyMotion(motion)];
    stepHero(idle, NO_INPUT, surroundings);
    stepHero(real, inputFor(motion, input), surroundings);
    const { x, y, z, yaw } = idle;
    const isCarried = motion.mover >= 0 && isMoverMovingNear(surroundings, motion);
    const atRest = isCarried ? Object.assign(copyMotion(motion), { x, y, z, yaw }) : motion;
    return isSameMotion(idle, real) && isSameMotion(idle, atRest) ? idle : undefined;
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
