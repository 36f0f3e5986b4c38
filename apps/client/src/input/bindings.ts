import { ACTION_NAMES, ACTIONS, touchCode, type Action, type BindableDevice } from './actions.ts';

export const CODES_PER_ACTION = 2;

/** Only the actions that the player has changed, so that the rest follow the defaults. */
export type Rebinds = Partial<Record<Action, string[]>>;
export type Bindings = Record<BindableDevice, Rebinds>;

export function codesFor(bindings: Bindings, device: BindableDevice, action: Action): string[] {
  return bindings[device][action] ?? ACTIONS[action][device];
}

/** Which action each code stands for, on every device. Where the two clash, a player's choice beats a default. */
export function actionsByCode(bindings: Bindings): Map<string, Action> {
  const actions = new Map(ACTION_NAMES.map((action) => [touchCode(action), action]));
  for (const device of ['keyboard', 'pad'] as const) {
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
