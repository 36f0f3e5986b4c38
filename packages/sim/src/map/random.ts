/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

/** Returns a generator of numbers from 0 up to 1 that gives the same sequence on every engine. */
export function createRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000;
  };
}

/** One of the choices, each as likely as the next. Undefined if there are none. */
export const pickOne = <Choice>(choices: readonly Choice[], random: Random): Choice | undefined =>
  choices[Math.floor(random() * choices.length)];
