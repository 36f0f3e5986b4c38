import { t } from '@tidewake/client-core';
import type { LossCause } from '../shared.ts';

export function lossText(cause: LossCause, amount: number): string {
  return cause === 'tide'
    ? t('The tide took {amount} of your salvage.', { amount })
    : t('You lost {amount} salvage when you died.', { amount });
}

/** The toll that a hero risks by leaving the game. Empty if there is none. */
export function leavingText(cause: LossCause | undefined, carried: number, tideTollFrac: number): string {
  const toll = Math.floor(carried * (cause === 'tide' ? tideTollFrac : 1));
  if (!cause || toll === 0) return '';
  return cause === 'tide'
    ? t('Leave here, and the tide may take {toll} of your salvage.', { toll })
    : t('Leave now, and you lose the {toll} salvage you carry.', { toll });
}
