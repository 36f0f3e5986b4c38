/** In device pixels. */
export type Viewport = { width: number; height: number };

/** What a game fixes once, in code, to suit its art. None of it is a player's or a designer's setting. */
export interface Lens {
  /** Follow: the art pixels in one unit. 32 by default. */
  artPixelsPerUnit: number;
  /**
   * Follow: the art is enlarged once more for every this many device pixels of the viewport's short side. 540 by
   * default.
   */
  scaleDivisor: number;
  /** Follow: how many units up the screen one unit of height is drawn. 0.6 by default. */
  shear: number;
  /** Chase and rigid: the vertical field of view, in radians. π/3 by default. */
  fovY: number;
  /** Chase and rigid: the near clipping plane, in units. 0.1 by default. */
  near: number;
  /** Chase and rigid: the far clipping plane, in units. 5000 by default. */
  far: number;
}

const DEFAULT_LENS: Readonly<Lens> = {
  artPixelsPerUnit: 32,
  scaleDivisor: 540,
  shear: 0.6,
  fovY: Math.PI / 3,
  near: 0.1,
  far: 5000,
};

/** Fills in the defaults. Throws a RangeError that names a field no camera could work with. */
export function completeLens(partial: Partial<Lens> = {}): Lens {
  const lens = { ...DEFAULT_LENS };
  for (const key of Object.keys(lens) as (keyof Lens)[]) {
    const value = partial[key] ?? lens[key];
    const mayBeZero = key === 'shear';
    if (!Number.isFinite(value) || value < 0 || (value === 0 && !mayBeZero)) {
      throw new RangeError(`lens.${key} must be ${mayBeZero ? '0 or more' : 'above 0'}, not ${value}`);
    }
    lens[key] = value;
  }
  if (lens.fovY >= Math.PI) {
    throw new RangeError(`lens.fovY is in radians and must be below π, not ${lens.fovY}`);
  }
  return lens;
}

/** The device pixels along one side of an art pixel: always a whole number. */
export function artScale({ width, height }: Viewport, lens: Lens): number {
  return Math.max(1, Math.round(Math.min(width, height) / lens.scaleDivisor));
}

/** The device pixels that one unit of ground covers in the follow view. */
export function pixelsPerUnit(viewport: Viewport, lens?: Partial<Lens>): number {
  const complete = completeLens(lens);
  return complete.artPixelsPerUnit * artScale(viewport, complete);
}
