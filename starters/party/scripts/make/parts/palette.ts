/** The colours of every toy. */
export const PALETTE = {
  cream: '#fff4e0',
  pink: '#ff9ccb',
  orange: '#ffab5c',
  yellow: '#ffdf5e',
  mint: '#7ce8b8',
  sky: '#82d4ff',
  lilac: '#bda4ff',
  plum: '#5a3d96',
  red: '#ff5c72',
  blue: '#4f8bff',
  white: '#fdfdff',
};

export type Colour = keyof typeof PALETTE;

const RAINBOW: readonly Colour[] = ['pink', 'orange', 'yellow', 'mint', 'sky', 'lilac'];

/** The colour of the nth toy in a row. */
export const rainbow = (index: number): Colour => RAINBOW.at(index % RAINBOW.length) ?? 'pink';
