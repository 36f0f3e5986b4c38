import { expect, it } from 'vitest';
import { checkPageEntry } from '../../src/start/page-entry.ts';

it('takes a component, null or nothing for a piece', () => {
  const entry = { features: {}, Menu: null, hud: { Health: () => null, Ping: undefined }, invite: null };
  expect(() => checkPageEntry({ ...entry, lens: { shear: 0 } })).not.toThrow();
});

it.each([
  [{ menu: null }, /Unknown key "menu".* Menu,/],
  [{ hud: { Helth: null } }, /Unknown key "Helth".* Health,.*at hud/s],
  [{ hud: { Health: false } }, /a component, or null.*hud\.Health/s],
  [{ Menu: { type: 'div', props: {} } }, /a component, or null.*Menu/s],
  [{ lens: { fov: 1 } }, /Unknown key "fov".* fovY,/],
  [{ lens: { fovY: 60 } }, /lens\.fovY is in radians/],
  [{ invite: { link: 'https://example.com' } }, /a function.*invite\.link/s],
])('names the mistake in %j', (options, message) => {
  expect(() => checkPageEntry({ features: {}, ...options })).toThrow(message);
});
