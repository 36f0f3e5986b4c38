import { expect, it, onTestFinished, vi } from 'vitest';
import { createChatLog } from '../client/chat-log.ts';

it("shows a hero their own lines, though this browser's other tab has muted them", () => {
  vi.stubGlobal('localStorage', { getItem: () => 'ada pest' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const log = createChatLog('ada');
  for (const heroId of ['ada', 'pest', 'bo']) log.add({ heroId, name: heroId, text: 'Hello' });
  expect(log.lines.value.map(({ heroId }) => heroId)).toEqual(['ada', 'bo']);
  expect(log.isMuted('ada')).toBe(false);
});
