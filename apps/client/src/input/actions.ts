/**
 * Everything a player can bind. A code is a key's position (`KeyboardEvent.code`), `Mouse` and a button number, or
 * `Pad` and a button number of the standard gamepad layout.
 */
export const ACTIONS = {
  forward: { title: 'Forward', keyboard: ['KeyW', 'ArrowUp'], pad: [] },
  left: { title: 'Left', keyboard: ['KeyA', 'ArrowLeft'], pad: [] },
  back: { title: 'Back', keyboard: ['KeyS', 'ArrowDown'], pad: [] },
  right: { title: 'Right', keyboard: ['KeyD', 'ArrowRight'], pad: [] },
  attack: { title: 'Attack', keyboard: ['Mouse0'], pad: ['Pad7', 'Pad2'] },
  dash: { title: 'Dash', keyboard: ['ShiftLeft', 'ShiftRight'], pad: ['Pad6', 'Pad1'] },
  jump: { title: 'Jump', keyboard: ['Space'], pad: ['Pad0'] },
  camera: { title: 'Next camera', keyboard: ['KeyC'], pad: ['Pad8'] },
  inventory: { title: 'Bag', keyboard: ['KeyI'], pad: ['Pad3'] },
  chat: { title: 'Chat', keyboard: ['Enter', 'NumpadEnter'], pad: ['Pad13'] },
  company: { title: 'Who is here', keyboard: ['KeyP'], pad: ['Pad12'] },
  menu: { title: 'Menu', keyboard: ['Escape'], pad: ['Pad9'] },
  orbit: { title: 'Hold to orbit', keyboard: ['Mouse2'], pad: ['Pad4', 'Pad5'] },
  turnLeft: { title: 'Turn left', keyboard: ['KeyQ'], pad: [] },
  turnRight: { title: 'Turn right', keyboard: ['KeyE'], pad: [] },
  zoomIn: { title: 'Zoom in', keyboard: [], pad: [] },
  zoomOut: { title: 'Zoom out', keyboard: [], pad: [] },
  raise: { title: 'Raise camera', keyboard: [], pad: [] },
  lower: { title: 'Lower camera', keyboard: [], pad: [] },
  tuning: { title: 'Tuning panel', keyboard: ['Backquote'], pad: [] },
} satisfies Record<string, { title: string } & Record<BindableDevice, string[]>>;

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** The mouse counts as part of the keyboard. */
export type BindableDevice = 'keyboard' | 'pad';
export type Device = BindableDevice | 'touch';

export const padCode = (button: number) => `Pad${button}`;
export const mouseCode = (button: number) => `Mouse${button}`;
/** An on-screen button is tied to its action, and cannot be rebound. */
export const touchCode = (action: Action) => `Touch:${action}`;

export function deviceOf(code: string): Device {
  if (code.startsWith('Touch:')) return 'touch';
  return /^Pad\d+$/.test(code) ? 'pad' : 'keyboard';
}
