import { DEFAULT_BODY, Refusal } from '@tidewake/schema';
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
const refuse = () => Promise.reject(new Refusal('No.'));
const loseAnswer = () => Promise.reject(new Error('The server did not answer.'));

beforeEach(() => {
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
});

describe('joining as a hero', () => {
  it("saves the hero and makes them this tab's", async () => {
    await joinAs(al, welcome);
    expect([names(), tabHero.get()]).toEqual([['Al'], al]);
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

  it('lists the other heroes when one entry is damaged', async () => {
    localStorage.setItem('tidewake.hero.damaged', '{"name":');
    await joinAs(al, welcome);
    expect(names()).toEqual(['Al']);
  });

  it('plays on, and warns, in a browser that forbids storage', async () => {
    vi.stubGlobal('localStorage', undefined);
    await joinAs(al, welcome);
    expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('not saving'));
  });
});
