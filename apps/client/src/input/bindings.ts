import { ACTION_NAMES, ACTIONS, touchCode, type Action, type BindableDevice } from './actions.ts';

export const CODES_PER_ACTION = 2;
const BINDABLE_DEVICES: readonly BindableDevice[] = ['keyboard', 'pad'];

/** Only the actions that the player has changed, so that the rest follow the defaults. */
export type Rebinds = Partial<Record<Action, string[]>>;
export type Bindings = Record<BindableDevice, Rebinds>;

export function codesFor(bindings: Bindings, device: BindableDevice, action: Action): string[] {
  return bindings[device][action] ?? ACTIONS[action][device];
}

/** Which action each code stands for, on every device. Where the two clash, a player's choice beats a default. */
export function actionsByCode(bindings: Bindings): Map<string, Action> {
  const actions = new Map(ACTION_NAMES.map((action) => [touchCode(action), action]));
  for (const device of BINDABLE_DEVICES) {
    for (const action of ACTION_NAMES) {
      const chosen = action in bindings[device];
      for (const code of codesFor(bindings, device, action)) {
        if (chosen || !actions.has(code)) actions.set(code, action);
      }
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
export function rebind(bindings: Bindings, { device, action, index }: BindingSlot, code?: string): Bindings {
  const rebinds = { ...bindings[device] };
  for (const other of ACTION_NAMES) {
    const codes = codesFor(bindings, device, other);
    if (code && codes.includes(code)) rebinds[other] = codes.filter((kept) => kept !== code);
  }
  const own = codesFor(bindings, device, action).toSpliced(index, 1, ...(code ? [code] : []));
  rebinds[action] = [...new Set(own)];
  return { ...bindings, [device]: rebinds };
}

/** Whatever is pressed with the Command or Windows key down is left to the browser, and so is that key. */
export const isUsable = (code: string) => !code.startsWith('Meta');

/** The menu is where bindings are mended, so every device has to keep a way into it. */
export function opensMenu(bindings: Bindings, device: BindableDevice): boolean {
  const actions = actionsByCode(bindings);
  return codesFor(bindings, device, 'menu').some((code) => isUsable(code) && actions.get(code) === 'menu');
}

/** Gives Menu its default back on each device that cannot open it. */
export function withWayIntoMenu(bindings: Bindings): Bindings {
  return BINDABLE_DEVICES.filter((device) => !opensMenu(bindings, device)).reduce(
    (mended, device) => rebind(mended, { device, action: 'menu', index: 0 }, ACTIONS.menu[device][0]),
    bindings,
  );
}
