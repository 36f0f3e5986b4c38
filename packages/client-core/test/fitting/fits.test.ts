import { itemsFile } from '@tidewake/schema/internal';
import { describe, expect, it } from 'vitest';
import { Fits } from '../../src/fitting/fits.ts';
import { useSessionStorage } from '../dev/session-storage.ts';

useSessionStorage();

function itemsWith(swordModel: object = {}) {
  const item = (id: string, changes = {}) => ({
    id,
    name: id,
    slots: ['weapon'],
    model: { file: `${id}.glb`, socket: 'rightHand', ...changes },
  });
  return itemsFile.parse({ items: [item('sword', swordModel), item('axe')] }).items;
}

describe('fits', () => {
  it('leaves out numbers that change nothing', () => {
    const fits = new Fits(itemsWith());
    const sword = fits.items[0]!;
    fits.change(sword, { offset: [0, 0.1, 0] });
    expect(fits.isSaved(sword)).toBe(false);
    fits.change(sword, { offset: [0, 0, 0] });
    expect(fits.isSaved(sword)).toBe(true);
    expect(JSON.stringify(sword.model)).toBe('{"file":"sword.glb","socket":"rightHand"}');
  });

  it('follows an edit to one item, and keeps unsaved work on another', () => {
    const fits = new Fits(itemsWith({ scale: 2 }));
    const [sword, axe] = fits.items;
    fits.change(axe!, { scale: 3 });
    expect(fits.follow(itemsWith({ rotation: [0, 90, 0] }))).toBe(true);
    expect(sword!.model).toEqual({ file: 'sword.glb', socket: 'rightHand', rotation: [0, 90, 0] });
    expect(axe!.model.scale).toBe(3);
  });

  it('keeps unsaved numbers through an edit to another key of that item, and through a reload', () => {
    const fits = new Fits(itemsWith());
    fits.change(fits.items[0]!, { offset: [0, 0.1, 0] });
    fits.follow(itemsWith({ scale: 2 }));
    expect(fits.items[0]!.model).toMatchObject({ offset: [0, 0.1, 0], scale: 2 });
    const [reloaded] = new Fits(itemsWith({ scale: 3, socket: 'back' })).items;
    expect(reloaded!.model).toMatchObject({ offset: [0, 0.1, 0], scale: 3 });
  });

  it('cannot follow a new file or socket', () => {
    expect(new Fits(itemsWith()).follow(itemsWith({ socket: 'back' }))).toBe(false);
    expect(new Fits(itemsWith()).follow(itemsWith({ file: 'other.glb' }))).toBe(false);
  });
});
