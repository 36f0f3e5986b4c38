import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ACTION_NAMES, ACTIONS, deviceOf, mouseCode, type BindableDevice } from '../input/actions.ts';
import { actionsByCode, CODES_PER_ACTION, codesFor, rebind, type BindingSlot } from '../input/bindings.ts';
import type { Controls } from '../input/index.ts';
import { codeLabel } from '../input/labels.ts';
import { changeSettings, settings } from './settings.ts';

const INTRODUCTIONS = {
  keyboard: 'The mouse aims, and its wheel zooms. Choose any control below to change it.',
  pad: 'The sticks move and aim. Choose any control below to change it.',
};

const INSTRUCTIONS = {
  keyboard: 'Press a key, or click here with a mouse button. Delete clears it, Esc cancels.',
  pad: 'Press a button on the pad. Delete clears it, Esc cancels.',
};

interface Props {
  device: BindableDevice;
  controls: Controls;
  dev: boolean;
}

export function BindingTable({ device, controls, dev }: Props) {
  const waiting = useSignal<BindingSlot | undefined>(undefined);
  const report = useSignal(INTRODUCTIONS[device]);
  const boundByMouse = useRef(false);
  const { bindings } = settings.value;
  const slot = waiting.value;

  function answer(code: string): void {
    const asked = waiting.value;
    waiting.value = undefined;
    if (!asked) return;
    const before = settings.value.bindings;
    const { title } = ACTIONS[asked.action];
    if (code === 'Delete' || code === 'Backspace') {
      changeSettings({ bindings: rebind(before, asked) });
      report.value = `Cleared from ${title}.`;
    } else if (deviceOf(code) === device && (code !== 'Escape' || asked.action === 'menu')) {
      const loser = actionsByCode(before).get(code);
      const taken = loser && loser !== asked.action ? `, and no longer ${ACTIONS[loser].title}` : '';
      changeSettings({ bindings: rebind(before, asked, code) });
      report.value = `${codeLabel(code)} is now ${title}${taken}.`;
    }
  }

  useLayoutEffect(() => slot && controls.intercept(answer));

  function slotButton(action: BindingSlot['action'], index: number) {
    const code = codesFor(bindings, device, action)[index];
    const isWaiting = slot?.action === action && slot.index === index;
    return (
      <button
        key={index}
        type="button"
        aria-label={`${ACTIONS[action].title} ${index + 1}: ${code ? codeLabel(code) : 'none'}`}
        aria-pressed={isWaiting}
        onPointerDown={({ pointerType, button }) => {
          boundByMouse.current = isWaiting && pointerType === 'mouse';
          if (boundByMouse.current) answer(mouseCode(button));
        }}
        onClick={({ detail }) => {
          if (detail > 0 && boundByMouse.current) return;
          waiting.value = isWaiting ? undefined : { device, action, index };
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          // A pad's X arrives as an event that the page made itself, and stands in for Delete.
          if (!event.isTrusted) changeSettings({ bindings: rebind(bindings, { device, action, index }) });
        }}
        onBlur={() => isWaiting && (waiting.value = undefined)}
      >
        {isWaiting ? 'Press…' : code ? codeLabel(code) : '–'}
      </button>
    );
  }

  return (
    <>
      <p class="quiet binding-report" role="status">
        {slot ? INSTRUCTIONS[device] : report.value}
      </p>
      <ul class="bindings">
        {ACTION_NAMES.filter((action) => dev || action !== 'tuning').map((action) => (
          <li key={action}>
            <span>{ACTIONS[action].title}</span>
            {Array.from({ length: CODES_PER_ACTION }, (_, index) => slotButton(action, index))}
          </li>
        ))}
      </ul>
      <button
        type="button"
        onClick={() => {
          changeSettings({ bindings: { ...bindings, [device]: {} } });
          report.value = 'These controls are back to their defaults.';
        }}
      >
        Reset these controls
      </button>
    </>
  );
}
