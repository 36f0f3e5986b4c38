import type { Presence } from '@colyseus/core';
import { Superseded, type StoredHero } from '../storage/index.ts';
import type { Snapshot } from './snapshot.ts';

const TOPIC = 'tidewake:handovers';
/** How long a returning hero waits to hear from a room that may still have them. */
export const HANDOVER_MS = 500;

type Claim = Pick<StoredHero, 'id' | 'epoch'>;

/** A new claim or, with `snapshot`, the answer to it from the room that had the hero. */
interface Notice extends Claim {
  snapshot?: Snapshot;
}

/** A hero who is this room's to hand over, though not in it: they are about to arrive, or have just gone. */
interface InTransit {
  epoch: number;
  snapshot?: Snapshot | undefined;
  stopWaiting?: () => void;
}

/**
 * Tells every room, in any process, that a hero has been claimed, so that the one which has them hands them over.
 * If a notice is lost, that room lets go when its next save is refused, and the hero starts from their last save.
 */
export class Takeovers {
  readonly #inTransit = new Map<string, InTransit>();

  /** `letGo` takes that hero out of the room, if they are there under an older epoch. */
  constructor(
    private readonly presence: Presence,
    private readonly letGo: (claim: Claim) => Snapshot | undefined,
  ) {
    // Every room listens, and Node would take more than ten for a leak.
    presence.setMaxListeners(0);
    void presence.subscribe(TOPIC, (notice: Notice) => {
      if (notice.snapshot) return this.#receive(notice);
      const snapshot = this.#release(notice);
      if (snapshot) this.#publish({ ...notice, snapshot });
    });
  }

  announce({ id, epoch }: Claim): void {
    if (epoch > 1) this.#publish({ id, epoch });
  }

  /**
   * Fetches a hero from wherever they are. They play on there until `ready`, and `enter` is called as soon as they
   * are handed over, so that they miss no step. Rejects with Superseded if a newer claim comes first.
   */
  async fetch(
    claim: Claim & Pick<StoredHero, 'playState'>,
    ready: Promise<void>,
    enter: (handedOver: Snapshot | undefined) => void,
  ): Promise<void> {
    const { id, epoch, playState } = claim;
    if ((this.#inTransit.get(id)?.epoch ?? 0) > epoch) throw new Superseded();
    const arrival: InTransit = { epoch, snapshot: this.#release(claim) };
    this.#inTransit.set(id, arrival);

    await ready;
    this.announce(claim);
    const isNowhere = epoch === 1 || (playState?.ended && playState.epoch === epoch - 1);
    if (!arrival.snapshot && !isNowhere && this.#inTransit.get(id) === arrival) await waitFor(arrival);

    if (this.#inTransit.get(id) !== arrival) throw new Superseded();
    this.#inTransit.delete(id);
    enter(arrival.snapshot);
  }

  /** Keeps a hero who has gone for a claim that overtakes their last save. Call the result to forget them. */
  keep({ id, epoch }: Claim, snapshot: Snapshot): () => void {
    const departure = { epoch, snapshot };
    this.#inTransit.set(id, departure);
    return () => {
      if (this.#inTransit.get(id) === departure) this.#inTransit.delete(id);
    };
  }

  #release(claim: Claim): Snapshot | undefined {
    const hero = this.#inTransit.get(claim.id);
    if (!hero || hero.epoch >= claim.epoch) return this.letGo(claim);
    this.#inTransit.delete(claim.id);
    hero.stopWaiting?.();
    return hero.snapshot;
  }

  /** The answer to an older claim counts too, since that claim will never get to play. */
  #receive({ id, epoch, snapshot }: Notice): void {
    const arrival = this.#inTransit.get(id);
    if (!arrival || arrival.epoch < epoch) return;
    arrival.snapshot ??= snapshot;
    arrival.stopWaiting?.();
  }

  #publish(notice: Notice): void {
    void this.presence.publish(TOPIC, notice);
  }
}

function waitFor(arrival: InTransit): Promise<void> {
  return new Promise((resolve) => {
    arrival.stopWaiting = resolve;
    setTimeout(resolve, HANDOVER_MS).unref();
  });
}
