import { signal } from '@preact/signals';
import type { Feature } from '../game/game.ts';
import { Corner } from '../ui/index.ts';
import { panelStatuses } from '../ui/panel-status.tsx';
import { URGENCY, mostUrgent, prompts, type Prompt } from './prompts.ts';

/** Shows the most urgent prompt, under the top of the screen or in the header of an open panel. */
export function createPromptSlot() {
  const shown = signal<Prompt | undefined>(undefined);

  function InPanel() {
    const prompt = shown.value;
    return prompt && prompt.urgency >= URGENCY.warning ? <prompt.View /> : null;
  }

  return {
    update(): void {
      shown.value = mostUrgent(prompts.all);
    },
    Hud() {
      const prompt = shown.value;
      return (
        <Corner at="notice">
          <div class="prompt" role="status">
            {prompt && <prompt.View />}
          </div>
        </Corner>
      );
    },
    dispose: panelStatuses.add(InPanel),
  } satisfies Feature;
}
