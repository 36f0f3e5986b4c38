import { Refusal, text } from '@tidewake/schema';

/** The database failed, and nothing changed. The same write may work later. */
export class NotSaved extends Refusal {
  constructor() {
    super(text('The server could not save that, so nothing changed. Try again in a moment.'));
  }
}

/** The write itself was wrong, and its feature has been named. Trying it again would not help. */
export class Mistaken extends NotSaved {}

/** What a write rejects with when the hero has since joined somewhere else. Trying it again cannot work. */
export class Superseded extends Refusal {
  constructor() {
    super(text('This hero is now being played somewhere else.'));
  }
}

/** A join failed for the database's sake and not the player's, so it is worth trying again. */
export class Unavailable extends Refusal {
  constructor() {
    super(text('The server cannot reach its saved heroes right now. Try again in a moment.'));
  }
}

/** An operator has banned or kicked the player, or has replaced their hero code. */
export class Barred extends Refusal {}

/** A feature closed the hero's room while their client could not hear of it. */
export class RoomClosed extends Refusal {}
