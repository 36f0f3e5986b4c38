import { signal } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { URGENCY, mostUrgent, type Prompt } from '../game/prompts.ts';
import { Corner } from '../ui/index.ts';

/** Shows the most urgent prompt, under the top of the screen or in the header of an open panel. */
export function createPromptSlot({ prompts, panelStatuses }: EngineGame) {
  const shown = signal<Prompt | undefined>(undefined);

  function InPanel() {
    const prompt = shown.value;
    return prompt && prompt.urgency >= URGENCY.warning ? <prompt.View /> : null;
  }

  panelStatuses.add(InPanel);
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
  } satisfies ClientHooks;
}
