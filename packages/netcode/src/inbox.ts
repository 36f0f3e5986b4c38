import { GameEvent, type Text } from '@tidewake/schema';
import { MOST_UNREAD_MAIL, inEnglish, mailEvent, mailRequest, noticeEvent } from '@tidewake/schema/internal';
import type { Link } from './link/link.ts';

/** Enough to know again whatever a server could send twice, even from a save that is a few seconds old. */
const REMEMBERED_IDS = 16 * MOST_UNREAD_MAIL;

/** The server's events. Each that is for this player alone is passed on once and confirmed, whatever the link does. */
export class Inbox {
  private readonly listeners = new Map<string | number, GameEvent<[unknown]>>();
  private readonly seenIds: string[] = [];
  private unconfirmedIds: string[] = [];
  /** The room that has been asked for what this player missed. Asking waits for a frame, when listeners are in place. */
  private askedRoom: Link['room'] | undefined;

  constructor(private readonly link: Link) {
    link.messaged.on(({ type, payload }) => {
      if (type === mailEvent.type) this.open(payload);
      else this.listeners.get(type)?.emit(payload);
    });
  }

  on(type: string, listener: (payload: unknown) => void): () => void {
    const listeners = this.listeners.get(type) ?? new GameEvent<[unknown]>();
    this.listeners.set(type, listeners);
    return listeners.on(listener);
  }

  /** Shows a notice of the client's own, as the server's are shown. */
  notify(said: Text): void {
    this.listeners.get(noticeEvent.type)?.emit({ text: inEnglish(said), source: said });
  }

  /** Call each frame. */
  update(): void {
    const { room, status } = this.link;
    if (status !== 'online') return;
    this.confirm({ resend: room !== this.askedRoom });
    this.askedRoom = room;
  }

  confirm({ resend = false } = {}): void {
    if (this.link.status !== 'online' || (!resend && this.unconfirmedIds.length === 0)) return;
    this.link.room.send(mailRequest.type, { ids: this.unconfirmedIds, resend });
    this.unconfirmedIds = [];
  }

  private open(mail: unknown): void {
    const { id, type, payload } = mailEvent.payload.parse(mail);
    const listeners = this.listeners.get(type);
    // It comes again after the first frame.
    if (!listeners && !this.askedRoom) return;
    this.unconfirmedIds = [...this.unconfirmedIds, id].slice(-MOST_UNREAD_MAIL);
    if (this.seenIds.includes(id)) return;
    if (this.seenIds.push(id) > REMEMBERED_IDS) this.seenIds.shift();
    listeners?.emit(payload);
  }
}
