import { expect, it } from 'vitest';
import { ACTIONS, type Action } from '../../src/bindings/actions.ts';
import { bindingsOf, rebind } from '../../src/bindings/bindings.ts';
import { SettingsStore } from '../../src/settings/settings-store.ts';

const refuse = () => {
  throw new Error('Refused');
};

const bind = (tab: SettingsStore, action: Action, code: string) =>
  tab.change(({ bindings }) => ({
    bindings: bindingsOf(
      rebind({ ...bindings, actions: ACTIONS }, { device: 'keyboard', action, index: 0 }, code),
    ),
  }));

it('merges the changes of two tabs that have not heard of each other', () => {
  let text: string | null = null;
  const stored = { read: () => text, write: (next: string) => (text = next) };
  const tabs = [new SettingsStore(stored), new SettingsStore(stored)] as const;
  bind(tabs[0], 'jump', 'KeyJ');
  tabs[0].change({ muted: true });
  bind(tabs[1], 'camera', 'KeyV');
  tabs[0].catchUp();
  for (const tab of [...tabs, new SettingsStore(stored)]) {
    expect(tab.current.value).toMatchObject({
      muted: true,
      bindings: { keyboard: { jump: ['KeyJ'], camera: ['KeyV'] } },
    });
  }
});

it.each([
  ['blocked', refuse],
  ['full', () => '{"sensitivity":2}'],
])('keeps every change for the visit where storage is %s', (_, read) => {
  const tab = new SettingsStore({ read, write: refuse });
  tab.change({ muted: true });
  tab.change({ invertY: true });
  tab.catchUp();
  expect(tab.current.value).toMatchObject({ muted: true, invertY: true });
});
