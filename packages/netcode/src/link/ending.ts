import { Refusal, text, type Text } from '@tidewake/schema';
import { joinStatusOf, unpackText, CLOSE_CODES, type CloseReason } from '@tidewake/schema/internal';

export type EndReason = 'left' | CloseReason;

/** Why a connection is over for good, or never began. Trying again would not help. */
export class Ending extends Refusal {
  /** 'left' after `leave()`. Otherwise why the server turned the player away, which `message` says in words. */
  readonly reason: EndReason;

  constructor(reason: EndReason, message: Text | string = MESSAGES[reason]) {
    super(message);
    this.reason = reason;
  }
}

const MESSAGES: Record<EndReason, Text> = {
  left: text('You left the room.'),
  refused: text('The server closed the connection.'),
  takeover: text('This hero is now being played in another tab or on another device.'),
  outdated: text('The game has been updated. Reload the page to play.'),
  unknown: text('This server does not know this hero.'),
  removed: text('You have been removed from the game.'),
  'no-room': text('No room has this code. Check it and try again.'),
  full: text('That room is full.'),
  denied: text('The server closed the connection.'),
  closed: text('The room has closed.'),
};

/** The server has words of its own for these. */
const EXPLAINED = new Set<CloseReason>(['refused', 'removed', 'denied', 'closed']);

/** The ending that a close code or a join error's code stands for, if it is one of the game's own. */
export function endingFor(code: unknown, message?: string): Ending | undefined {
  const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find(
    (each) => code === CLOSE_CODES[each] || code === joinStatusOf(each),
  );
  if (!reason) return undefined;
  return new Ending(reason, message && EXPLAINED.has(reason) ? unpackText(message) : undefined);
}
