import type { LossCause } from '@tidewake/schema';

export function lossText(cause: LossCause, amount: number): string {
  return cause === 'tide'
    ? `The tide took ${amount} of your salvage.`
    : `You lost ${amount} salvage when you died.`;
}
