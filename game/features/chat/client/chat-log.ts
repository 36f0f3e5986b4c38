import { computed, signal } from '@preact/signals';
import { loadStringSet, saveStringSet } from '@tidewake/client-core';
import type { ChatLine } from '../shared.ts';

const KEPT_LINES = 50;
const MUTED_KEY = 'tidewake.muted';

export type ChatLog = ReturnType<typeof createChatLog>;
export type LogLine = ChatLine & { serial: number; fresh: boolean };

const FRESH_MS = 12_000;

/** What has been said, less whatever the heroes muted in this browser said. Another tab may have muted `ownId`, who still sees their own lines. */
export function createChatLog(ownId: string) {
  const all = signal<readonly LogLine[]>([]);
  const muted = signal<ReadonlySet<string>>(loadStringSet(MUTED_KEY));
  const isMuted = (heroId: string) => heroId !== ownId && muted.value.has(heroId);
  let serials = 0;

  return {
    lines: computed(() => all.value.filter(({ heroId }) => !isMuted(heroId))),
    isMuted,

    add(line: ChatLine): void {
      // Dropped here too, or a muted hero could still push everyone else's lines out of the log.
      if (isMuted(line.heroId)) return;
      const serial = serials++;
      all.value = [...all.value, { ...line, serial, fresh: true }].slice(-KEPT_LINES);
      setTimeout(() => {
        all.value = all.value.map((each) => (each.serial === serial ? { ...each, fresh: false } : each));
      }, FRESH_MS);
    },

    toggleMute(heroId: string): void {
      const next = new Set([...loadStringSet(MUTED_KEY), ...muted.value]);
      if (muted.value.has(heroId)) next.delete(heroId);
      else next.add(heroId);
      muted.value = next;
      saveStringSet(MUTED_KEY, next);
    },
  };
}
