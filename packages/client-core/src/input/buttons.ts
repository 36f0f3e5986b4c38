import type { Action } from '../bindings/actions.ts';

/** Which actions are down, whatever device holds them. */
export class Buttons {
  private readonly held = new Map<string, Action>();
  private readonly tapped = new Set<Action>();

  press(code: string, action: Action): void {
    this.held.set(code, action);
    this.tapped.add(action);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }

  /** A press that was over before the frame came counts for that one frame. */
  isDown(action: Action): boolean {
    if (this.tapped.has(action)) return true;
    for (const held of this.held.values()) if (held === action) return true;
    return false;
  }

  /** 1, 0 or -1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  endFrame(): void {
    this.tapped.clear();
  }
}
