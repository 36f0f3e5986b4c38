import { Ending, type Connection } from '@tidewake/netcode';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import type { HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { heroRequestFor } from '../../src/picker/hero-request.ts';
import { isBarredHero, joinAs } from '../../src/picker/join-as.ts';
import { pendingKeys } from '../../src/picker/pending-keys.ts';
import { savedHeroes, tabHero } from '../../src/picker/saved-heroes.ts';
import { fallbackStorage } from '../../src/browser-storage/fallback-storage.ts';
import { FakeStorage } from './fake-storage.ts';

const toast = vi.hoisted(() => vi.fn<(text: string) => void>());
vi.mock('../../src/ui/toast.ts', () => ({ toast }));

const heroCalled = (name: string) => ({ name, key: name.padEnd(16, '-'), body: DEFAULT_BODY, create: true });
const newHero = (name: string) => pendingKeys.requestFor(name, DEFAULT_BODY);
const choose = (name: string | undefined, body = DEFAULT_BODY) =>
  heroRequestFor({ name, body, hero: undefined, heroCode: undefined });
const redhead = { ...DEFAULT_BODY, hair: '#aa3311' };
const al = heroCalled('Al');
const names = () => savedHeroes.list().map(({ name }) => name);
const welcome = (hero: HeroIdentity) => Promise.resolve({ hero } as unknown as Connection);
const refuse = () => Promise.reject(new Ending('refused', 'No.'));
const loseAnswer = () => Promise.reject(new Error('The server did not answer.'));

const full = () => Object.freeze(new FakeStorage());

beforeEach(() => {
  for (const entry of fallbackStorage.entries()) fallbackStorage.remove(entry);
  tabHero.clear();
  toast.mockClear();
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
});

describe('joining as a hero', () => {
  it("saves the hero and makes them this tab's", async () => {
    await joinAs(al, welcome);
    expect([names(), tabHero.get()]).toEqual([['Al'], { ...al, create: false }]);
    expect(toast).not.toHaveBeenCalled();
  });

  it('keeps nothing of a new hero that the server refuses', async () => {
    await expect(joinAs(al, refuse)).rejects.toThrow('No.');
    expect([names(), tabHero.get()]).toEqual([[], undefined]);
  });

  it('lists no hero whose answer was lost, before or after a refusal', async () => {
    await expect(joinAs(newHero('Al'), loseAnswer)).rejects.toThrow('did not answer');
    expect(names()).toEqual([]);
    await expect(joinAs(newHero('Al'), refuse)).rejects.toThrow('No.');
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it('tries a name again with its key after a lost answer, and another name with another', async () => {
    const first = newHero('Al');
    await expect(joinAs(first, loseAnswer)).rejects.toThrow('did not answer');
    expect(newHero('Bo').key).not.toBe(first.key);
    expect(newHero('AL').key).toBe(first.key);

    await joinAs(first, welcome);
    expect(newHero('Al').key).not.toBe(first.key);
  });

  it('says so when a try whose answer was lost has settled the look', async () => {
    await expect(joinAs(choose('Al'), loseAnswer)).rejects.toThrow('did not answer');
    await joinAs(choose('Al', redhead), () => welcome(al));
    expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('earlier try'));
  });

  it('speaks of no earlier try when a feature changes the look of a new or a saved hero', async () => {
    await joinAs(choose('Al'), () => welcome({ ...al, body: redhead }));
    await joinAs(choose('Al'), () => welcome(al));
    expect(toast).not.toHaveBeenCalled();
  });

  it('saves nothing of a code that the server does not know, and keeps a saved hero that it has lost', async () => {
    const unknown = () => Promise.reject(new Ending('unknown'));
    await joinAs(al, welcome);
    for (const hero of [al, heroCalled('Bo')]) {
      await expect(joinAs({ ...hero, create: false }, unknown)).rejects.toThrow('does not know');
    }
    expect(names()).toEqual(['Al']);
  });

  it('leaves a forgotten hero forgotten while a tab plays them, until their code is used', async () => {
    await joinAs(al, welcome);
    savedHeroes.forget(al.key);
    savedHeroes.save(al, { head: 'straw-hat' });
    expect([names(), tabHero.get()]).toEqual([[], undefined]);
    expect(JSON.stringify(localStorage)).not.toContain(al.key);

    await joinAs({ ...al, create: false }, welcome);
    expect(names()).toEqual(['Al']);
  });

  it('restores a forgotten hero as they were', async () => {
    await joinAs(al, welcome);
    savedHeroes.save(al, { head: 'straw-hat' });
    const before = savedHeroes.list();
    savedHeroes.forget(al.key);
    expect(savedHeroes.restorable()).toEqual(before);

    savedHeroes.restore(before[0]!);
    expect([savedHeroes.list(), savedHeroes.restorable()]).toEqual([before, []]);
  });

  it("keeps a banned hero as this tab's, but not a new one who is turned away", async () => {
    const ban = () => Promise.reject(new Ending('removed'));
    await expect(joinAs({ ...al, create: false }, ban)).rejects.toThrow('removed');
    expect(tabHero.get()?.name).toBe('Al');
    await expect(joinAs(heroCalled('Bo'), ban)).rejects.toThrow('removed');
    expect(tabHero.get()).toBeUndefined();
  });

  it.each(['Al', undefined])('knows a banned saved hero whom a first screen asks for as %s', async (name) => {
    await joinAs(al, welcome);
    const [hero, error] = [choose(name), new Ending('removed')];
    await expect(joinAs(hero, () => Promise.reject(error))).rejects.toThrow('removed');
    expect([isBarredHero({ hero, error }), tabHero.get()?.name]).toEqual([true, 'Al']);
  });

  it('opens the storage that version 0.1.0 wrote', () => {
    const key = 'Jx3v-Qm9_kT2wLp8RzYc5NbH0aUeD7sG';
    const body = { base: 'finfolk-broad', skin: '#6fb7a8', hair: '#2b2118', eyes: '#3a6ea5' };
    localStorage.setItem(
      'tidewake.hero.Jx3v-Qm9_kT2wLp8RzYc5NbH0aUeD7sG',
      '{"name":"Zoë 海","body":{"base":"finfolk-broad","skin":"#6fb7a8","hair":"#2b2118","eyes":"#3a6ea5"},"worn":{"head":"straw-hat"},"playedAtMs":1790000000000}',
    );
    sessionStorage.setItem(
      'tidewake.tab-hero',
      '{"name":"Zoë 海","key":"Jx3v-Qm9_kT2wLp8RzYc5NbH0aUeD7sG","body":{"base":"finfolk-broad","skin":"#6fb7a8","hair":"#2b2118","eyes":"#3a6ea5"}}',
    );
    expect(savedHeroes.list()).toMatchObject([{ name: 'Zoë 海', key, body, worn: { head: 'straw-hat' } }]);
    expect(tabHero.get()).toMatchObject({ name: 'Zoë 海', key, body });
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
    expect(savedHeroes.list()).toMatchObject([{ key: al.key, body: al.body, name }]);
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
    expect(tabHero.get()?.key).toBe(al.key);
    tabHero.clear();
    expect(savedHeroes.list()).toMatchObject([{ name: 'Al', key: al.key, body: al.body }]);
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

it('takes an empty field for a hero code as no choice', () => {
  const choice = { name: 'Al', body: DEFAULT_BODY, hero: undefined, heroCode: ' ' };
  expect(heroRequestFor(choice)).toMatchObject({ name: 'Al', create: true });
});
