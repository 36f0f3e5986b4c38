import { expect, it } from 'vitest';
import { LevelDraft } from '../../src/level-view/level-draft.ts';
import { useSessionStorage } from '../dev/session-storage.ts';

useSessionStorage();
const lamp = (x: number, keys = {}) => ({ type: 'lamp', at: [x, 0, 0], ...keys });
const load = (...markers: object[]) => new LevelDraft('island', { markers, props: [] } as never);
const entries = (draft: LevelDraft) => draft.placements.map(({ entry }) => entry);

it('sends only what changed, and numbers new markers with no gap', () => {
  const draft = load(lamp(0), lamp(1, { name: 'old', range: 3 }));
  const first = draft.addMarker(lamp(2));
  draft.addMarker(lamp(3));
  draft.remove(first);
  draft.edit(draft.placements[1]!, { name: undefined, at: [9, 0, 0] });
  draft.remove(draft.placements[0]!);
  expect(draft.toEdits()).toEqual([
    { list: 'markers', index: 0, values: null },
    { list: 'markers', index: 1, values: { name: null, at: [9, 0, 0] } },
    { list: 'markers', index: 2, values: lamp(3) },
  ]);
  draft.undo();
  expect(entries(draft)).toEqual([lamp(0), lamp(9, { range: 3 }), lamp(3)]);
});

it('finds its markers again after a reload, in a list that was edited meanwhile', () => {
  const draft = load(lamp(0), lamp(1), lamp(2, { name: 'a' }), lamp(3));
  const [deleted, moved, named, gone] = draft.placements;
  draft.remove(deleted!);
  draft.edit(moved!, { at: [11, 0, 0] });
  draft.edit(named!, { range: 4 });
  draft.edit(gone!, { range: 5 });
  draft.addMarker(lamp(4));
  expect(entries(load(lamp(7), lamp(8), lamp(0), lamp(1, { range: 2 }), lamp(12, { name: 'a' })))).toEqual([
    lamp(7),
    lamp(8),
    lamp(11, { range: 2 }),
    lamp(12, { name: 'a', range: 4 }),
    lamp(4),
  ]);
});

it('does nothing twice if the page reloads before it hears that it saved', () => {
  const draft = load(lamp(0), lamp(1));
  draft.remove(draft.placements[0]!);
  draft.addMarker(lamp(2, { name: 'new' }));
  expect(load(lamp(1), lamp(2, { name: 'new' })).isSaved).toBe(true);
});
