import { MOST_UNREAD_MAIL, mailEvent, mailRequest } from '@tidewake/schema/internal';
import { z } from 'zod';
import { copyAsJson } from './plain-json.ts';
import type { EnginePlayer } from './player.ts';
import type { EngineRealm } from './realm.ts';

/** As JSON. A larger event is sent once and not kept, since all that is kept is saved every few seconds. */
const MOST_KEPT_CHARACTERS = 1024;

const mailbox = z.object({ unread: z.array(mailEvent.payload).default(() => []) });

/** Nor is one kept that JSON cannot hold, since it would cost the hero the rest of their mail at the next save. */
function canKeep(payload: unknown): boolean {
  try {
    return JSON.stringify([copyAsJson(payload)]).length <= MOST_KEPT_CHARACTERS;
  } catch {
    return false;
  }
}

/**
 * Keeps what a player is told until their client confirms it. A link can be dead for seconds before the server
 * notices, so having sent an event proves nothing.
 */
export class Mail {
  private readonly mailboxOf: (player: EnginePlayer) => z.output<typeof mailbox>;
  private count = 0;

  constructor(realm: Pick<EngineRealm, 'keep' | 'answer'>) {
    this.mailboxOf = realm.keep('mail', mailbox);
    realm.answer(mailRequest, (player, { ids, resend }) => {
      const box = this.mailboxOf(player);
      box.unread = box.unread.filter(({ id }) => !ids.includes(id));
      if (resend) for (const mail of box.unread) player.client?.send(mailEvent.type, mail);
    });
  }

  send(player: EnginePlayer, type: string, payload: unknown): void {
    if (!canKeep(payload)) {
      player.client?.send(type, payload);
      return;
    }
    const mail = { id: `${player.stored.epoch}.${this.count++}`, type, payload: structuredClone(payload) };
    const box = this.mailboxOf(player);
    box.unread = [...box.unread, mail].slice(-MOST_UNREAD_MAIL);
    player.client?.send(mailEvent.type, mail);
  }
}
