/** A little over a half, so that a gap of just about n.5 pixels does not flicker between two roundings. */
const GAP_TOLERANCE_PIXELS = 0.6;

/**
 * Snaps one screen axis of the camera to whole art pixels. Rounding the camera and the hero each on its own would
 * make the hero shiver by a pixel, so it is the gap between them that is rounded.
 */
export class SnappedAxis {
  /** In art pixels. Set both, then call `cut` or `advance`. */
  hero = 0;
  focus = 0;
  /** The result, in whole art pixels. */
  origin = 0;
  private gap = 0;
  private lastFocus = 0;

  cut(): void {
    this.gap = Math.round(this.hero - this.focus);
    this.origin = Math.round(this.hero) - this.gap;
    this.lastFocus = this.focus;
  }

  advance(): void {
    const gap = this.hero - this.focus;
    if (Math.abs(gap - this.gap) > GAP_TOLERANCE_PIXELS) this.gap = Math.round(gap);
    const origin = Math.round(this.hero) - this.gap;
    // While the gap changes, the two roundings can disagree. The ground still only moves the way the focus does.
    if ((origin - this.origin) * (this.focus - this.lastFocus) > 0) this.origin = origin;
    this.lastFocus = this.focus;
  }
}
