import { expect, it } from 'vitest';
import { URGENCY, mostUrgent } from '../../src/game/prompts.ts';

const prompt = (urgency: number, applies: boolean) => ({ urgency, applies: () => applies, View: () => null });

it('shows the one most urgent prompt that applies', () => {
  const [warning, idle] = [prompt(URGENCY.warning, true), prompt(URGENCY.emergency, false)];
  expect(mostUrgent([prompt(URGENCY.hint, true), warning, idle])).toBe(warning);
  expect(mostUrgent([idle])).toBeUndefined();
});
