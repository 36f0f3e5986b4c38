import type { Life, LossCause, World } from '@tidewake/schema';

export function lossText(cause: LossCause, amount: number): string {
  return cause === 'tide'
    ? `The tide took ${amount} of your salvage.`
    : `You lost ${amount} salvage when you died.`;
}

/** The toll that a hero risks by leaving the game from ground of this height. Empty if there is none. */
export function leavingText(carried: number, life: Life, groundY: number, { tide, salvage }: World): string {
  if (life !== 'alive') return carried > 0 ? `Leave now, and you lose the ${carried} salvage you carry.` : '';
  const toll = groundY < tide.highLevel ? Math.floor(carried * salvage.tideTollFrac) : 0;
  return toll > 0 ? `Leave here, and the tide may take ${toll} of your salvage.` : '';
}
