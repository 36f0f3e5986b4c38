import {
  ACTIONS,
  BINDABLE_DEVICES,
  touchCode,
  type Action,
  type Actions,
  type BindableDevice,
} from './actions.ts';

export const CODES_PER_ACTION = 2;

/** Only the actions that the player has changed, so that the rest follow the defaults. */
export type Rebinds = Partial<Record<Action, string[]>>;
export type Bindings = Record<BindableDevice, Rebinds>;

/** A game's actions, with the player's changes to them. */
export interface Keymap extends Bindings {
  actions: Actions;
}

export const bindingsOf = ({ keyboard, pad }: Keymap): Bindings => ({ keyboard, pad });

/** The player's choice, or else the defaults that they have not chosen for something else. */
export function codesFor(keymap: Keymap, device: BindableDevice, action: Action): readonly string[] {
  const { actions, [device]: rebinds } = keymap;
  const isChosen = (code: string) => Object.keys(actions).some((other) => rebinds[other]?.includes(code));
  return rebinds[action] ?? actions[action]?.[device].filter((code) => !isChosen(code)) ?? [];
}

/** Which action each code stands for, on every device. */
export function actionsByCode(keymap: Keymap): Map<string, Action> {
  const names = Object.keys(keymap.actions);
  const actions = new Map(names.map((action) => [touchCode(action), action]));
  for (const device of BINDABLE_DEVICES) {
    for (const action of names) {
      for (const code of codesFor(keymap, device, action)) actions.set(code, action);
    }
  }
  return actions;
}

export interface BindingSlot {
  device: BindableDevice;
  action: Action;
  index: number;
}

/** Puts `code` in the slot, and takes it from wherever else it was. With no code, empties the slot. */
export function rebind(keymap: Keymap, { device, action, index }: BindingSlot, code?: string): Keymap {
  const rebinds = { ...keymap[device] };
  for (const other of Object.keys(keymap.actions)) {
    const codes = codesFor(keymap, device, other);
    if (code && codes.includes(code)) rebinds[other] = codes.filter((kept) => kept !== code);
  }
  const own = codesFor(keymap, device, action).toSpliced(index, 1, ...(code ? [code] : []));
  rebinds[action] = [...new Set(own)];
  return { ...keymap, [device]: rebinds };
}

/** Whatever is pressed with the Command or Windows key down is left to the browser, and so is that key. */
export const isUsable = (code: string) => !code.startsWith('Meta');

/** The menu is where bindings are mended, so every device has to keep a way into it. */
export function opensMenu(keymap: Keymap, device: BindableDevice): boolean {
  const actions = actionsByCode(keymap);
  return codesFor(keymap, device, 'menu').some((code) => isUsable(code) && actions.get(code) === 'menu');
}

/** Gives Menu its default back on each device that cannot open it, whichever feature's action has taken its code. */
export function withWayIntoMenu(bindings: Bindings): Bindings {
  const rebound = Object.keys({ ...bindings.keyboard, ...bindings.pad }).map((title) => [
    title,
    { title, keyboard: [], pad: [] },
  ]);
  let keymap: Keymap = { ...bindings, actions: { ...Object.fromEntries(rebound), ...ACTIONS } };
  for (const device of BINDABLE_DEVICES) {
    if (!opensMenu(keymap, device))
      keymap = rebind(keymap, { device, action: 'menu', index: 0 }, ACTIONS.menu![device][0]);
  }
  return bindingsOf(keymap);
}
