import { Ending } from '@tidewake/netcode';
import { DEFAULT_BODY } from '@tidewake/schema';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { joinAs } from '../../src/picker/join-as.ts';
import { savedHeroes, tabHero } from '../../src/picker/saved-heroes.ts';

const toast = vi.hoisted(() => vi.fn<(text: string) => void>());
vi.mock('../../src/ui/toast.ts', () => ({ toast }));

/** Like the browser's, its entries are its own properties. */
class FakeStorage {
  getItem(entry: string): unknown {
    return Reflect.get(this, entry) ?? null;
  }
  setItem(entry: string, text: string) {
    Reflect.set(this, entry, text);
  }
  removeItem(entry: string) {
    Reflect.deleteProperty(this, entry);
  }
}

const heroCalled = (name: string) => ({ name, key: name.padEnd(16, '-'), body: DEFAULT_BODY });
const al = heroCalled('Al');
const names = () => savedHeroes.list().map(({ name }) => name);
const welcome = () => Promise.resolve();
const refuse = () => Promise.reject(new Ending('refused', 'No.'));
const loseAnswer = () => Promise.reject(new Error('The server did not answer.'));

const full = () => Object.freeze(new FakeStorage());

beforeEach(() => {
  savedHeroes.forget(al.key);
  toast.mockClear();
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
});

describe('joining as a hero', () => {
  it("saves the hero and makes them this tab's", async () => {
    await joinAs(al, welcome);
    expect([names(), tabHero.get()]).toEqual([['Al'], al]);
    expect(toast).not.toHaveBeenCalled();
  });

  it('keeps nothing of a new hero that the server refuses', async () => {
    await expect(joinAs(al, refuse)).rejects.toThrow('No.');
    expect([names(), tabHero.get()]).toEqual([[], undefined]);
  });

  it('keeps the key when the answer is lost, and through a later refusal', async () => {
    await expect(joinAs(al, loseAnswer)).rejects.toThrow('did not answer');
    await expect(joinAs(al, refuse)).rejects.toThrow('No.');
    expect(names()).toEqual(['Al']);
  });

  it('loses no key when two tabs save without having seen each other', async () => {
    const tabs = [new FakeStorage(), new FakeStorage()];
    for (const [index, tab] of tabs.entries()) {
      vi.stubGlobal('localStorage', tab);
      await joinAs(heroCalled(`Hero ${index}`), welcome);
    }
    vi.stubGlobal('localStorage', Object.assign(new FakeStorage(), ...tabs));
    expect(names().toSorted()).toEqual(['Hero 0', 'Hero 1']);
  });

  it('keeps a new key when another tab takes the hero over during the join', async () => {
    await expect(joinAs(al, () => Promise.reject(new Ending('takeover')))).rejects.toThrow('another tab');
    expect(names()).toEqual(['Al']);
  });

  it.each([
    ['cut short', '{"name":', 'Unknown hero'],
    ['empty', '', 'Unknown hero'],
    ['not an object', 'null', 'Unknown hero'],
    ['of a game with other bodies', '{"name":"Al","body":{"height":2}}', 'Al'],
  ])('still has the key of an entry that is %s', async (_, text, name) => {
    localStorage.setItem(`tidewake.hero.${al.key}`, text);
    expect(savedHeroes.list()).toMatchObject([{ ...al, name }]);
    await expect(joinAs(al, refuse)).rejects.toThrow('No.');
    expect(savedHeroes.get(al.key)).toBeDefined();
  });

  it.each([
    ['full', full(), new FakeStorage()],
    ['forbidden', undefined, undefined],
  ])('warns when storage is %s, and still lists the hero for their code', async (_, local, session) => {
    vi.stubGlobal('localStorage', local);
    vi.stubGlobal('sessionStorage', session);
    await joinAs(al, welcome);
    expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('cannot save'));
    tabHero.clear();
    expect(savedHeroes.list()).toMatchObject([al]);
  });

  it('keeps a saved hero, with no warning, once storage has filled up', async () => {
    await joinAs(al, welcome);
    Object.freeze(localStorage);
    await joinAs(al, welcome);
    vi.stubGlobal('sessionStorage', new FakeStorage());
    expect(names()).toEqual(['Al']);
    expect(toast).not.toHaveBeenCalled();
  });
});
