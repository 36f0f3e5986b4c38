import { Refusal } from '@tidewake/schema';
import { t } from '../text/index.ts';

/** What to show a player for a rejection, in their language. */
export function errorText(error: unknown): string {
  if (error instanceof Refusal) return t(error.text);
  return t(error instanceof Error ? error.message : String(error));
}
