import { computed } from '@preact/signals';
import type { Action } from '../bindings/actions.ts';
import { codeLabel } from '../bindings/labels.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { TURN_URGENCY, addTurn } from '../game/turn.ts';
import { settings } from '../settings/settings.ts';
import { t } from '../text/index.ts';
import { Corner } from '../ui/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import './controls-hint.css';

const TURN_SECONDS = 10;

type Hint = [action: Action, does: string];

/** The player's own keys, for the device and camera in use. A touch screen has its labels on the controls. */
function listKeys({ controls, camera, page }: EngineGame) {
  if (page.hud.ControlsHint === null) return [];
  if (controls.device.value === 'touch' || controls.held.value || !settings.value.showHints) return [];
  const behind = camera.mode.value !== 'follow';
  const hints: Hint[] = [
    ['move', t('move')],
    ['aim', behind && !controls.isAiming.value ? t('look') : t('aim')],
    ...Object.entries(controls.actions).map(([action, { hint }]): Hint => [action, hint ? t(hint) : '']),
    ['orbit', behind ? t('orbit') : ''],
    ['camera', camera.config.value.modes.length > 1 ? t('camera') : ''],
    [
      'menu',
      controls.pointerCaptured.value && controls.label('menu') === codeLabel('Escape')
        ? t('free mouse')
        : t('menu'),
    ],
  ];
  return hints
    .filter(([action]) => !controls.withheld.value.includes(action))
    .map(([action, does]) => ({ action, label: controls.label(action), does }))
    .filter(({ label, does }) => label && does);
}

const ControlsHint = ({ keys }: HudData['ControlsHint']) => (
  <ul class="plaque controls-hint" aria-label={t('Controls')}>
    {keys.map(({ action, label, does }) => (
      <li key={action}>
        <kbd>{label}</kbd> {does}
      </li>
    ))}
  </ul>
);

const LookHint = () => <p class="plaque capture-hint">{t('Click to look around')}</p>;

/** The list of keys. It stays on a large screen. On a small one, each different list takes one turn as a prompt. */
export function createControlsHint(game: EngineGame) {
  const { controls, camera, connection } = game;
  const keys = computed(() => listKeys(game));
  const topic = computed(() => keys.value.map(({ label }) => label).join() || undefined);
  let hasMoved = false;

  const Keys = hudPiece(game, 'ControlsHint', ControlsHint);
  const Look = hudPiece(game, 'LookHint', LookHint);
  const KeyList = () => keys.value.length > 0 && <Keys keys={keys.value} />;

  const countTurn = addTurn(game.prompts, {
    urgency: TURN_URGENCY.keys,
    seconds: TURN_SECONDS,
    topic: () => (isSmallScreen() ? topic.value : undefined),
    View: KeyList,
  });

  return {
    update({ dtSeconds }) {
      // A player who has not yet found out how to move still needs the list.
      const { x, z } = connection.hero.velocity;
      hasMoved ||= x !== 0 || z !== 0;
      if (hasMoved) countTurn(dtSeconds);
    },
    Hud() {
      const device = controls.device.value;
      if (device === 'touch' || controls.held.value) return null;
      const behind = camera.mode.value !== 'follow';
      return (
        // From behind, the hero's feet are at the bottom of the middle.
        <Corner at={behind ? 'bottom-right' : 'bottom-center'}>
          {controls.wantsCapture.value && device === 'keyboard' && !controls.pointerCaptured.value && (
            <Look />
          )}
          {!isSmallScreen() && <KeyList />}
        </Corner>
      );
    },
  } satisfies ClientHooks;
}
