import { Refusal } from '@tidewake/schema';
import { HAS_LEFT, unpackText } from '@tidewake/schema/internal';
import { hangUp } from '../colyseus/hang-up.ts';
import type { GameRoom } from '../room.ts';
import type { Link } from './link.ts';

/** Sends requests to whichever room has the hero, so that a trip neither loses one nor runs it twice. */
export class Requests {
  private readonly open = new Set<Promise<unknown>>();

  constructor(private readonly link: Pick<Link, 'room' | 'status' | 'trip'>) {}

  /** Rejects with a Refusal. */
  async send(type: string, payload: unknown): Promise<unknown> {
    const { link } = this;
    while (link.trip) await link.trip.over;
    if (link.status !== 'online') throw new Refusal('You are not connected to the game.');

    const { room } = link;
    const asking: Promise<unknown> = room.request(type, payload);
    this.open.add(asking);
    try {
      const reply = await asking.finally(() => this.open.delete(asking));
      // The request may be what began the trip, and then the state shows its result only at the far end.
      await this.tripOver();
      return reply;
    } catch (cause) {
      const { reason } = cause as { reason?: unknown };
      if (reason === HAS_LEFT && (link.trip || link.room !== room)) return this.send(type, payload);
      throw new Refusal(typeof reason === 'string' ? unpackText(reason) : 'The server did not answer.', {
        cause,
      });
    }
  }

  /** Closes the socket to a room that the hero has travelled from, once it has answered. */
  async hangUpAfterAnswers(room: GameRoom): Promise<void> {
    await Promise.allSettled(this.open);
    hangUp(room);
  }

  private tripOver(): Promise<void> | undefined {
    return this.link.trip?.over;
  }
}
