import { EventEmitter, once } from 'node:events';
import type { Presence } from '@colyseus/core';
import type { Place, StoredHero } from '../storage/index.ts';

const TOPIC = 'tidewake:takeovers';
/** How long a returning hero waits to hear from an island that may still have them. */
const HANDOVER_MS = 100;

/** A new claim or, with `place`, the answer to it from the island that had the hero. */
interface Notice {
  id: string;
  epoch: number;
  place?: Place;
}

/**
 * Tells every island, in any process, that a hero has been claimed, so that the one which has them lets go at once.
 * This is only for speed: if a notice is lost, that island's next save is refused, and it lets go then.
 */
export class Takeovers {
  readonly #answers = new EventEmitter<Record<string, [Place]>>().setMaxListeners(0);

  /** `letGo` ends any stay of that hero under an older epoch, and returns where they stood. */
  constructor(
    private readonly presence: Presence,
    letGo: (id: string, epoch: number) => Place | undefined,
  ) {
    // Every island listens, and Node would take more than ten for a leak.
    presence.setMaxListeners(0);
    void presence.subscribe(TOPIC, ({ id, epoch, place: answer }: Notice) => {
      if (answer) {
        this.#answers.emit(`${id}:${epoch}`, answer);
        return;
      }
      const place = letGo(id, epoch);
      if (place) this.#publish({ id, epoch, place });
    });
  }

  /** Resolves with where the hero stood, if an island had them and says so in time. */
  async announce({ id, epoch }: Pick<StoredHero, 'id' | 'epoch'>): Promise<Place | undefined> {
    if (epoch === 1) return undefined;
    const answer = once(this.#answers, `${id}:${epoch}`, { signal: AbortSignal.timeout(HANDOVER_MS) });
    this.#publish({ id, epoch });
    const [place] = (await answer.catch(() => [])) as Place[];
    return place;
  }

  #publish(notice: Notice): void {
    void this.presence.publish(TOPIC, notice);
  }
}
