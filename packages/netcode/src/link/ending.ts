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
};

/** The ending that a close code or a join error's code stands for, if it is one of the game's own. */
export function endingFor(code: unknown, message?: string): Ending | undefined {
  const is = (reason: CloseReason): boolean => code === CLOSE_CODES[reason] || code === joinStatusOf(reason);
  if (is('takeover')) return new Ending('takeover');
  if (is('outdated')) return new Ending('outdated');
  if (is('unknown')) return new Ending('unknown');
  const said = message ? unpackText(message) : undefined;
  if (is('removed')) return new Ending('removed', said);
  return is('refused') ? new Ending('refused', said) : undefined;
}
