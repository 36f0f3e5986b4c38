import { signal } from '@preact/signals';
import { MOVES, type Action, type BindableDevice, type Device } from './actions.ts';
import { codesFor, type Keymap } from './bindings.ts';

/** What is printed on the player's own keys, by position. On AZERTY, `KeyW` is Z. */
const printed = signal<Readonly<Record<string, string>>>({});

export function learnKey(code: string, character: string): void {
  const label = character === 'ß' ? character : character.toUpperCase();
  const typesText = character.length === 1 && !/^(Digit|Numpad|Space)/.test(code);
  if (typesText && printed.peek()[code] !== label) printed.value = { ...printed.peek(), [code]: label };
}

const PAD_BUTTONS = 'A B X Y LB RB LT RT View Start L3 R3 D-pad↑ D-pad↓ D-pad← D-pad→ Home'.split(' ');

// prettier-ignore
const NAMES: Partial<Record<string, string>> = {
  Mouse0: 'Click', Mouse1: 'Middle click', Mouse2: 'Right click', Mouse3: 'Mouse 4', Mouse4: 'Mouse 5',
  ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→',
  Escape: 'Esc', ShiftLeft: 'Shift', ShiftRight: 'Right Shift', ControlLeft: 'Ctrl', ControlRight: 'Right Ctrl',
  AltLeft: 'Alt', AltRight: 'Right Alt', Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[',
  BracketRight: ']', Backslash: '\\', Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/',
};

export function codeLabel(code: string): string {
  const padButton = /^Pad(\d+)$/.exec(code)?.[1];
  if (padButton) return PAD_BUTTONS[Number(padButton)] ?? `Button ${padButton}`;
  return printed.value[code] ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

/** What to press for an action, or for a stick's 'move' or 'aim'. Empty if nothing is bound. */
export function controlLabel(
  what: Action,
  device: Device,
  { keymap, swapSticks }: { keymap: Keymap; swapSticks: boolean },
): string {
  if (what !== 'move' && what !== 'aim') {
    return device === 'touch' ? (keymap.actions[what]?.title ?? '') : firstLabel(keymap, device, what);
  }
  const side = (what === 'move') === swapSticks ? 'Right' : 'Left';
  if (device !== 'keyboard') return `${side} ${device === 'pad' ? 'stick' : 'thumb'}`;
  if (what === 'aim') return 'Mouse';
  const keys = MOVES.map((way) => firstLabel(keymap, device, way)).filter(Boolean);
  return keys.join(keys.some((key) => key.length > 1) ? ' ' : '');
}

function firstLabel(keymap: Keymap, device: BindableDevice, action: Action): string {
  const [code] = codesFor(keymap, device, action);
  return code ? codeLabel(code) : '';
}
