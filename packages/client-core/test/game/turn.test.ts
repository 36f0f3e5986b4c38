import { expect, it } from 'vitest';
import { URGENCY, mostUrgent, type Prompt } from '../../src/game/prompts.ts';
import { TURN_URGENCY, addTurn } from '../../src/game/turn.ts';
import { createRegistry } from '../../src/ui/registry.ts';

const [Hint, Keys, Code, Flood] = ['hint', 'keys', 'code', 'flood'].map((name) => () => name);

function startTurns() {
  const prompts = createRegistry<Prompt>();
  const now = { keys: 'WASD' as string | undefined, flood: false };
  prompts.add({ urgency: URGENCY.hint, applies: () => true, View: Hint });
  prompts.add({ urgency: URGENCY.warning, applies: () => now.flood, View: Flood });
  const counters = [
    addTurn(prompts, { urgency: TURN_URGENCY.keys, seconds: 2, topic: () => now.keys, View: Keys }),
    addTurn(prompts, { urgency: TURN_URGENCY.heroCode, seconds: 3, topic: () => 'code', View: Code }),
  ];
  /** What shows in each of the next seconds. */
  const watch = (seconds: number) =>
    Array.from({ length: seconds }, () => {
      const shown: string = mostUrgent(prompts.all).View();
      for (const count of counters) count(1);
      return shown;
    }).join(' ');
  return { now, watch };
}

it('gives each piece of advice its time, the most urgent first', () => {
  expect(startTurns().watch(7)).toBe('code code code keys keys hint hint');
});

it('does not count the time behind a warning', () => {
  const { now, watch } = startTurns();
  watch(1);
  now.flood = true;
  expect(watch(4)).toBe('flood flood flood flood');
  now.flood = false;
  expect(watch(3)).toBe('code code keys');
});

it('gives another turn to advice that says something new, and none to what was read', () => {
  const { now, watch } = startTurns();
  watch(5);
  now.keys = 'Left stick';
  expect(watch(3)).toBe('keys keys hint');
  for (now.keys of [undefined, 'WASD']) expect(watch(1)).toBe('hint');
});
