/** A point or a direction. Y is up, and one unit is a metre. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A point or a direction on the ground plane. */
export interface Vec2 {
  x: number;
  z: number;
}
