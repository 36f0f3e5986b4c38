import type { Motion } from '@tidewake/schema';
import { copyMotion, isSameMotion, numbersOf, type HeroInput } from '@tidewake/schema/internal';
import type { Surroundings } from '@tidewake/sim';
import { NO_INPUT, inputFor, isMoverMovingNear, isReleased, stepHero } from '@tidewake/sim/internal';

/**
 * Decides which inputs need not be sent. With none, the server steps a hero as if nothing were held. So while that
 * changes nothing, and neither would the real input, both sides stay on the same bits in silence. A cooldown that is
 * still counting, water that lifts the hero, or a mover that pushes them is a change. Being carried is not.
 */
export class Rest {
  /** The numbers of an input that may have any value in a rest. The server must have heard each change of them. */
  private readonly steady: readonly string[];
  /** Their values in the last input that was sent, if it had nothing held and the server has changed nothing since. */
  private told: number[] | undefined;

  constructor(
    private readonly buttons: readonly string[],
    featureNumbers: readonly string[],
  ) {
    this.steady = ['aimX', 'aimZ', 'aimPitch', 'crossings', ...featureNumbers];
  }

  /** If this input need not be sent, gives the motion after its step. */
  skip(input: HeroInput, motion: Motion, surroundings: Surroundings | undefined): Motion | undefined {
    const isToldAlready = this.steady.every((name, index) => numbersOf(input)[name] === this.told?.[index]);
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
    this.told = isReleased(input, this.buttons)
      ? this.steady.map((name) => numbersOf(input)[name]!)
      : undefined;
  }

  /** The next input is sent, whatever it holds. */
  wake(): void {
    this.told = undefined;
  }
}
