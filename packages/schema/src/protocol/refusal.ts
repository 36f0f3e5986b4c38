import { text, type English, type Text, type TextValues } from '../text/text.ts';
import { inEnglish } from '../text/translator.ts';

/**
 * A "no" whose message is meant for the player. Any other error is a fault, and its message stays in the log.
 *
 * @example
 * throw new Refusal('Going home costs {price} coins.', { price });
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** What the page translates. `message` is the same in English. */
  readonly text: Text;

  /** Takes what `text` takes. The value `cause` is the error's cause, and is never shown or sent. */
  constructor(english: English | Text = '', details: TextValues | ErrorOptions = {}) {
    const { cause, ...values }: ErrorOptions = details;
    const said = text(english, Object.keys(values).length > 0 ? values : undefined);
    super(inEnglish(said), cause === undefined ? undefined : { cause });
    this.text = said;
  }
}
