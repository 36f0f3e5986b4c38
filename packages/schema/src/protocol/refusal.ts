/** A "no" whose message is meant for the player. Any other error is a fault, and its message stays in the log. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
