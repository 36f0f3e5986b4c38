import type { ComponentChildren } from 'preact';

/** One hint for a new hero. It shows while it applies, until it has been learned. */
export interface Lesson {
  id: string;
  /** Of those that apply, the highest shows. */
  urgency: number;
  Text: () => ComponentChildren;
  applies(): boolean;
  /** Whether the player has done it. A lesson without this is learned by being on screen for a while. */
  isLearned?(): boolean;
}
