import { text, type Text } from '@tidewake/schema';
import type { GameData } from '@tidewake/schema/internal';

/**
 * Something that a player can bind. A code is a key's position (`KeyboardEvent.code`), `Mouse` and a button number,
 * or `Pad` and a button number of the standard gamepad layout.
 */
export interface ActionSpec {
  title: string | Text;
  keyboard: readonly string[];
  pad: readonly string[];
  /** A picture for a `Glyph`, which gives it a button on a touch screen. */
  touch?: string;
  /** Dragging from its touch button aims it. A tap goes the way that the thumb last aimed. */
  aimed?: boolean;
  /** A word for the strip of hints, if it belongs there. */
  hint?: string | Text;
  /** Its listeners hear it while a panel has the input, so that the key that opened a panel closes it. */
  togglesPanel?: boolean;
  /** For a feature that games copy: it gives up a default key or button that one of their own actions also has. */
  yields?: boolean;
  /** Return false in a game whose data leaves it no use. It then has no key, button, menu row or hint. */
  available?(data: GameData): boolean;
}

/** The name of an action. */
export type Action = string;
export type Actions = Readonly<Record<Action, ActionSpec>>;

export const MOVES = ['forward', 'left', 'back', 'right'];

/** The engine's own. Features add theirs. */
export const ACTIONS: Actions = {
  forward: { title: text('Forward'), keyboard: ['KeyW', 'ArrowUp'], pad: [] },
  left: { title: text('Left'), keyboard: ['KeyA', 'ArrowLeft'], pad: [] },
  back: { title: text('Back'), keyboard: ['KeyS', 'ArrowDown'], pad: [] },
  right: { title: text('Right'), keyboard: ['KeyD', 'ArrowRight'], pad: [] },
  dash: {
    title: text('Dash'),
    keyboard: ['ShiftLeft', 'ShiftRight'],
    pad: ['Pad6', 'Pad1'],
    hint: text('dash'),
    available: ({ world }) => world.movement.dashSpeed > 0,
    touch: '......... ##..##... .##..##.. ..##..##. ...##..## ..##..##. .##..##.. ##..##... .........',
  },
  jump: {
    title: text('Jump'),
    keyboard: ['Space'],
    pad: ['Pad0'],
    hint: text('jump'),
    available: ({ world }) => world.movement.jumpHeight > 0,
    touch: '....#.... ...###... ..#####.. .#######. ...###... ...###... ...###... ......... .#######.',
  },
  camera: { title: text('Next camera'), keyboard: ['KeyC'], pad: ['Pad8'] },
  inventory: {
    title: text('Bag'),
    keyboard: ['KeyI'],
    pad: ['Pad3'],
    togglesPanel: true,
    available: ({ items }) => items.items.length > 0,
  },
  // Opens the list of players. Browsers hold the player's bindings under this name.
  company: { title: text('Who is here'), keyboard: ['KeyP'], pad: ['Pad12'], togglesPanel: true },
  menu: { title: text('Menu'), keyboard: ['Escape'], pad: ['Pad9'], togglesPanel: true },
  orbit: { title: text('Hold to orbit'), keyboard: ['Mouse2'], pad: ['Pad4', 'Pad5'] },
  turnLeft: { title: text('Turn left'), keyboard: ['KeyQ'], pad: [] },
  turnRight: { title: text('Turn right'), keyboard: ['KeyE'], pad: [] },
  zoomIn: { title: text('Zoom in'), keyboard: [], pad: [] },
  zoomOut: { title: text('Zoom out'), keyboard: [], pad: [] },
  raise: { title: text('Raise camera'), keyboard: [], pad: [] },
  lower: { title: text('Lower camera'), keyboard: [], pad: [] },
  levelView: { title: 'Level view', keyboard: ['KeyL'], pad: [] },
  tuning: { title: 'Tuning panel', keyboard: ['Backquote'], pad: [] },
};

/** Those that this game has a use for. The keys and buttons of the rest are free. */
export const availableActions = (actions: Actions, data: GameData): Actions =>
  Object.fromEntries(Object.entries(actions).filter(([, spec]) => spec.available?.(data) ?? true));

/** The mouse counts as part of the keyboard. */
export type BindableDevice = 'keyboard' | 'pad';
export const BINDABLE_DEVICES: readonly BindableDevice[] = ['keyboard', 'pad'];
export type Device = BindableDevice | 'touch';

export const padCode = (button: number) => `Pad${button}`;
export const mouseCode = (button: number) => `Mouse${button}`;
/** An on-screen button is tied to its action, and cannot be rebound. */
export const touchCode = (action: Action) => `Touch:${action}`;

export function deviceOf(code: string): Device {
  if (code.startsWith('Touch:')) return 'touch';
  return /^Pad\d+$/.test(code) ? 'pad' : 'keyboard';
}
