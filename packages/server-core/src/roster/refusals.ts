import { ServerError } from '@colyseus/core';
import { Refusal, text, type Text } from '@tidewake/schema';
import { joinStatusOf, packText, type CloseReason } from '@tidewake/schema/internal';
import { joinErrorFor } from './admitted.ts';

const SERVICE_UNAVAILABLE = 503;

/** The room cannot be had, though the hero is welcome in the game. `reason` is the client's ending. */
export class TurnedAway extends Refusal {
  constructor(
    readonly reason: CloseReason,
    said: Text | string,
  ) {
    super(said);
  }
}

export class NoRoom extends TurnedAway {
  constructor() {
    super('no-room', text('No room has this code. Check it and try again.'));
  }
}

export class RoomFull extends TurnedAway {
  constructor() {
    super('full', text('That room is full.'));
  }
}

/** No room can be found or opened now, so it is worth trying again. */
export class Busy extends Refusal {
  constructor(said = text('The server cannot find a room right now. Try again in a moment.')) {
    super(said);
  }
}

/** The process has as many rooms as it may. */
export class TooManyRooms extends Busy {
  constructor() {
    super(text('The server cannot open another room right now. Try again later.'));
  }
}

/** As `joinErrorFor`, and for the refusals above too. */
export function seatErrorFor(error: unknown): unknown {
  if (error instanceof TurnedAway) return new ServerError(joinStatusOf(error.reason), packText(error.text));
  if (error instanceof Busy) return new ServerError(SERVICE_UNAVAILABLE, packText(error.text));
  return joinErrorFor(error);
}
