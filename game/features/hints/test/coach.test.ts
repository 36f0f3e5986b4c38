import { expect, it } from 'vitest';
import { Coach } from '../client/coach.ts';
import type { Lesson } from '../client/lesson.ts';

const lesson = (id: string, urgency: number, rest: Partial<Lesson> = {}): Lesson => ({
  id,
  urgency,
  Text: () => id,
  applies: () => true,
  ...rest,
});

it('shows the most urgent lesson that applies and is not yet learned', () => {
  const lessons = [
    lesson('low', 1),
    lesson('mid', 2),
    lesson('known', 3),
    lesson('idle', 4, { applies: () => false }),
  ];
  expect(new Coach(new Set(['known'])).choose(lessons, 0.1)?.id).toBe('mid');
});

it('keeps a lesson up until it is done, and never brings it back', () => {
  let done = false;
  const lessons = [lesson('bank', 1, { isLearned: () => done })];
  const coach = new Coach(new Set());
  const shown = [false, false, true, false].map((now) => ((done = now), coach.choose(lessons, 60)?.id));
  expect(shown).toEqual(['bank', 'bank', undefined, undefined]);
});

it('gives a lesson that is only read its time on screen, not counting time behind another', () => {
  const lessons = [lesson('first', 2), lesson('second', 1)];
  const coach = new Coach(new Set());
  const shown = [5, 5, 5, 5, 5].map((seconds) => coach.choose(lessons, seconds)?.id);
  expect(shown).toEqual(['first', 'first', 'second', 'second', undefined]);
});
