import { computed } from '@preact/signals';
import type { Action } from '../bindings/actions.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { TURN_URGENCY, addTurn } from '../game/turn.ts';
import { settings } from '../settings/settings.ts';
import { Corner } from '../ui/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import './controls-hint.css';

const TURN_SECONDS = 10;

type Hint = [what: Action, does: string | false];

/** The player's own keys, for the device and camera in use. A touch screen has its labels on the controls. */
function listKeys({ controls, camera }: EngineGame) {
  if (controls.device.value === 'touch' || controls.held.value || !settings.value.showHints) return [];
  const behind = camera.mode.value !== 'follow';
  const hints: Hint[] = [
    ['move', 'move'],
    ['aim', behind ? 'look' : 'aim'],
    ...Object.entries(controls.actions).map(([action, { hint }]): Hint => [action, hint ?? false]),
    ['orbit', behind && 'orbit'],
    ['camera', camera.config.value.modes.length > 1 && 'camera'],
    ['menu', controls.pointerCaptured.value && controls.label('menu') === 'Esc' ? 'free mouse' : 'menu'],
  ];
  return hints
    .map(([what, does]) => ({ what, label: controls.label(what), does }))
    .filter(({ label, does }) => label && does);
}

/** The list of keys. It stays on a large screen. On a small one, each different list takes one turn as a prompt. */
export function createControlsHint(game: EngineGame) {
  const { controls, camera, connection } = game;
  const keys = computed(() => listKeys(game));
  const topic = computed(() => keys.value.map(({ label }) => label).join() || undefined);
  let hasMoved = false;

  const KeyList = () =>
    keys.value.length > 0 && (
      <ul class="plaque controls-hint" aria-label="Controls">
        {keys.value.map(({ what, label, does }) => (
          <li key={what}>
            <kbd>{label}</kbd> {does}
          </li>
        ))}
      </ul>
    );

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
          {behind && device === 'keyboard' && !controls.pointerCaptured.value && (
            <p class="plaque capture-hint">Click to look around</p>
          )}
          {!isSmallScreen() && <KeyList />}
        </Corner>
      );
    },
  } satisfies ClientHooks;
}
