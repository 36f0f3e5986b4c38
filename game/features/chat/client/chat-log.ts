import { computed, signal } from '@preact/signals';
import { readWords, writeWords } from '@tidewake/client-core/remembered';
import type { ChatLine } from '../shared.ts';

const KEPT_LINES = 50;
const MUTED_KEY = 'tidewake.muted';

export type ChatLog = ReturnType<typeof createChatLog>;
export type LogLine = ChatLine & { serial: number; fresh: boolean };

const FRESH_MS = 12_000;

/** What has been said, less whatever the heroes muted in this browser said. */
export function createChatLog() {
  const all = signal<readonly LogLine[]>([]);
  const muted = signal<ReadonlySet<string>>(readWords(MUTED_KEY));
  let serials = 0;

  return {
    lines: computed(() => all.value.filter(({ heroId }) => !muted.value.has(heroId))),
    isMuted: (heroId: string) => muted.value.has(heroId),

    add(line: ChatLine): void {
      // Dropped here too, or a muted hero could still push everyone else's lines out of the log.
      if (muted.value.has(line.heroId)) return;
      const serial = serials++;
      all.value = [...all.value, { ...line, serial, fresh: true }].slice(-KEPT_LINES);
      setTimeout(() => {
        all.value = all.value.map((each) => (each.serial === serial ? { ...each, fresh: false } : each));
      }, FRESH_MS);
    },

    toggleMute(heroId: string): void {
      const next = new Set([...readWords(MUTED_KEY), ...muted.value]);
      if (muted.value.has(heroId)) next.delete(heroId);
      else next.add(heroId);
      muted.value = next;
      writeWords(MUTED_KEY, next);
    },
  };
}
