/** To the nearest 1/256, which is 4 mm or a quarter of a degree. Such numbers compress to half the bytes in the map's file. */
export const rounded = (value: number): number => Math.round(value * 256) / 256;
