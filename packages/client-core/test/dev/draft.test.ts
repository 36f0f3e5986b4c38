import { expect, it } from 'vitest';
import { Draft } from '../../src/dev/draft.ts';
import { useSessionStorage } from './session-storage.ts';

useSessionStorage();
const file = (a: number, b: number, c = 0) => ({ a, inner: { b, c } });

it('keeps edits when another key of the file changes, and gives way on the same key', () => {
  const draft = new Draft('test', file(0, 0));
  draft.change(file(1, 1));
  draft.follow(file(5, 0, 5));
  expect(draft.value).toEqual(file(5, 1, 5));
  draft.undo();
  expect(draft.value).toEqual(file(5, 0, 5));
  expect(draft.isSaved).toBe(true);
});

it('lasts through a reload until it is saved', () => {
  new Draft('test', file(0, 0)).set(file(1, 0));
  const reloaded = new Draft('test', file(0, 2));
  expect(reloaded.value).toEqual(file(1, 2));
  reloaded.markSaved(reloaded.value);
  expect(new Draft('test', file(0, 0)).value).toEqual(file(0, 0));
});

it('keeps what was changed while a save was on its way', () => {
  const draft = new Draft('test', file(0, 0));
  draft.set(file(2, 0));
  draft.markSaved(file(1, 0));
  draft.follow(file(1, 0));
  expect(draft.value).toEqual(file(2, 0));
});

it('undoes a whole drag as one step, and a reset that was pressed twice as one', () => {
  const draft = new Draft('test', 0);
  for (const value of [1, 2, 3]) draft.set(value);
  draft.change(0);
  draft.change(0);
  const after = (way: 'undo' | 'redo') => (draft[way](), draft.value);
  expect([after('undo'), after('undo'), after('undo'), after('redo')]).toEqual([3, 0, 0, 3]);
  draft.change(7);
  expect(draft.canRedo).toBe(false);
});
