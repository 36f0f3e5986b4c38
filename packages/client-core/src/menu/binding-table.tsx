import { useSignal } from '@preact/signals';
import { text } from '@tidewake/schema';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mouseCode, type BindableDevice } from '../bindings/actions.ts';
import {
  CODES_PER_ACTION,
  bindingsOf,
  codesFor,
  type BindingSlot,
  type Rebinds,
} from '../bindings/bindings.ts';
import { codeLabel } from '../bindings/labels.ts';
import { useGame } from '../game/game-context.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { t } from '../text/index.ts';
import { answerSlot } from './answer-slot.ts';

const INTRODUCTIONS = {
  keyboard: text('The mouse aims, and its wheel zooms. Choose any control below to change it.'),
  pad: text('The sticks move and aim. Choose any control below to change it.'),
};

const INSTRUCTIONS = {
  keyboard: text('Press a key, or click here with a mouse button. Delete clears it, Esc cancels.'),
  pad: text('Press a button on the pad. B, Start or Esc cancels. To bind B or Start, hold it.'),
};

/** The table in which a player changes their keys, or their pad's buttons. Give it a `key` if `device` changes. */
export function MenuBindings({ device }: { device: BindableDevice }) {
  const { controls, camera, connection } = useGame();
  const { dev } = connection.data;
  const waiting = useSignal<BindingSlot | undefined>(undefined);
  const report = useSignal<string | undefined>(undefined);
  /** What Reset threw away, until the next change. */
  const beforeReset = useSignal<Rebinds | undefined>(undefined);
  const pressedBy = useRef('');
  const boundByMouse = useRef(false);
  const { actions } = controls;
  const keymap = { ...settings.value.bindings, actions };
  const slot = waiting.value;

  function answer(asked: BindingSlot, code?: string): void {
    waiting.value = beforeReset.value = undefined;
    changeSettings((latest) => {
      const outcome = answerSlot({ ...latest.bindings, actions }, asked, code);
      report.value = outcome.report;
      return { bindings: bindingsOf(outcome.keymap) };
    });
  }

  function resetOrUndo(): void {
    const restored = beforeReset.value;
    changeSettings(({ bindings }) => {
      beforeReset.value = restored ? undefined : bindings[device];
      return { bindings: { ...bindings, [device]: restored ?? {} } };
    });
    report.value = restored
      ? t('Your own controls are back.')
      : t('These controls are back to their defaults.');
  }

  useLayoutEffect(() => slot && controls.intercept((code) => waiting.value && answer(waiting.value, code)));

  function slotButton(action: BindingSlot['action'], index: number) {
    const code = codesFor(keymap, device, action)[index];
    const here = { device, action, index };
    const isWaiting = slot?.action === action && slot.index === index;
    return (
      <button
        key={index}
        type="button"
        aria-label={t('{action} {slot}: {key}', {
          action: t(actions[action]!.title),
          slot: index + 1,
          key: code ? codeLabel(code) : t('none'),
        })}
        aria-pressed={isWaiting}
        onPointerDown={({ pointerType }) => (pressedBy.current = pointerType)}
        onMouseDown={({ button, detail }) => {
          // The second half of a double click is no answer to the question that the first half asked.
          const repeated = button === 0 && detail > 1;
          boundByMouse.current = isWaiting && pressedBy.current === 'mouse' && !repeated;
          if (boundByMouse.current) answer(here, mouseCode(button));
        }}
        onClick={({ detail }) => {
          if (detail > 0 && boundByMouse.current) return;
          waiting.value = isWaiting && detail < 2 ? undefined : here;
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          // A pad's X arrives as an event that the page made itself, and stands in for Delete.
          if (!event.isTrusted) answer(here, 'Delete');
        }}
        onBlur={() => isWaiting && (waiting.value = undefined)}
      >
        {isWaiting ? t('Press…') : code ? codeLabel(code) : '–'}
      </button>
    );
  }

  return (
    <>
      <p class="quiet binding-report" role="status">
        {slot ? t(INSTRUCTIONS[device]) : (report.value ?? t(INTRODUCTIONS[device]))}
      </p>
      <ul class="bindings">
        {Object.keys(actions)
          .filter((action) => dev || (action !== 'tuning' && action !== 'levelView'))
          .filter((action) => action !== 'camera' || camera.config.value.modes.length > 1)
          .map((action) => (
            <li key={action}>
              <span>{t(actions[action]!.title)}</span>
              {Array.from({ length: CODES_PER_ACTION }, (_, index) => slotButton(action, index))}
            </li>
          ))}
      </ul>
      <button type="button" onClick={resetOrUndo}>
        {beforeReset.value ? t('Undo the reset') : t('Reset these controls')}
      </button>
    </>
  );
}
