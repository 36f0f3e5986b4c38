import type { FunctionComponent } from 'preact';

/** Add to one of these to rank prompts of the same sort. From `warning` up, a prompt also shows in an open panel. */
export const URGENCY = { hint: 0, instruction: 100, warning: 200, emergency: 300 };

/** Something to tell the player for as long as it applies. Only one shows at a time, so that no two disagree. */
export interface Prompt {
  /** Of the prompts that apply, the highest shows. Start from one of `URGENCY`. */
  urgency: number;
  /** Asked in every frame. */
  applies(): boolean;
  /** What to show. It is drawn for as long as the prompt is the most urgent. */
  View: FunctionComponent;
}

export function mostUrgent(candidates: readonly Prompt[]): Prompt | undefined {
  return candidates.toSorted((a, b) => b.urgency - a.urgency).find((prompt) => prompt.applies());
}
