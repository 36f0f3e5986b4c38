import { signal } from '@preact/signals';
import { text, type Text } from '@tidewake/schema';
import { t } from '../text/index.ts';
import { MOVES, type Action, type BindableDevice, type Device } from './actions.ts';
import { codesFor, type Keymap } from './bindings.ts';

/** What is printed on the player's own keys, by position. On AZERTY, `KeyW` is Z. */
const printed = signal<Readonly<Record<string, string>>>({});

export function learnKey(code: string, character: string): void {
  const label = character === 'ß' ? character : character.toUpperCase();
  const typesText = character.length === 1 && !/^(Digit|Numpad|Space)/.test(code);
  if (typesText && printed.peek()[code] !== label) printed.value = { ...printed.peek(), [code]: label };
}

// prettier-ignore
const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', text('View'), text('Start'), 'L3', 'R3',
  text('D-pad↑'), text('D-pad↓'), text('D-pad←'), text('D-pad→'), text('Home'),
];

// prettier-ignore
const NAMES: Partial<Record<string, string | Text>> = {
  Mouse0: text('Click'), Mouse1: text('Middle click'), Mouse2: text('Right click'), Mouse3: text('Mouse 4'),
  Mouse4: text('Mouse 5'), ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→',
  Escape: text('Esc'), ShiftLeft: text('Shift'), ShiftRight: text('Right Shift'), ControlLeft: text('Ctrl'),
  ControlRight: text('Right Ctrl'), AltLeft: text('Alt'), AltRight: text('Right Alt'), Space: text('Space'),
  Enter: text('Enter'), Tab: text('Tab'), Backspace: text('Backspace'), CapsLock: text('CapsLock'),
  Insert: text('Insert'), Delete: text('Delete'), Home: text('Home'), End: text('End'), PageUp: text('PageUp'),
  PageDown: text('PageDown'), Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']',
  Backslash: '\\', Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/',
};

// prettier-ignore
const NUMPAD_SIGNS: Partial<Record<string, string | Text>> = {
  Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.', Enter: text('Enter'),
};

const STICKS = {
  pad: { left: text('Left stick'), right: text('Right stick') },
  touch: { left: text('Left thumb'), right: text('Right thumb') },
};

/** A letter or a sign is the same in every language. */
const show = (name: string | Text): string => (typeof name === 'string' ? name : t(name));

export function codeLabel(code: string): string {
  const number = /^Pad(\d+)$/.exec(code)?.[1];
  if (number) return show(PAD_BUTTONS[Number(number)] ?? text('Button {number}', { number }));
  const key = /^Numpad(.+)/.exec(code)?.[1];
  if (key) return t('Num {key}', { key: NUMPAD_SIGNS[key] ?? key });
  return printed.value[code] ?? show(NAMES[code] ?? code.replace(/^(Key|Digit)/, ''));
}

/** What to press for an action, or for a stick's 'move' or 'aim'. Empty if nothing is bound. */
export function controlLabel(
  what: Action,
  device: Device,
  { keymap, swapSticks }: { keymap: Keymap; swapSticks: boolean },
): string {
  if (what !== 'move' && what !== 'aim') {
    const spec = keymap.actions[what];
    if (!spec) return '';
    return device === 'touch' ? t(spec.title) : firstLabel(keymap, device, what);
  }
  const side = (what === 'move') === swapSticks ? 'right' : 'left';
  if (device !== 'keyboard') return t(STICKS[device][side]);
  if (what === 'aim') return t('Mouse');
  const keys = MOVES.map((way) => firstLabel(keymap, device, way)).filter(Boolean);
  return keys.join(keys.some((key) => key.length > 1) ? ' ' : '');
}

function firstLabel(keymap: Keymap, device: BindableDevice, action: Action): string {
  const [code] = codesFor(keymap, device, action);
  return code ? codeLabel(code) : '';
}
