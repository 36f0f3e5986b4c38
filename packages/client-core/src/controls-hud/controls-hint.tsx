import type { GameCamera } from '../camera/index.ts';
import { settings } from '../settings/settings.ts';
import { Corner } from '../ui/index.ts';
import type { Controls } from '../input/controls.ts';
import type { Labelled } from '../bindings/labels.ts';
import './controls-hint.css';

type Hint = [what: Labelled, does: string | false];

/** The player's own keys, for the device and camera in use. A touch screen has its labels on the controls. */
export function ControlsHint({ controls, camera }: { controls: Controls; camera: GameCamera }) {
  const device = controls.device.value;
  if (device === 'touch' || controls.held.value) return null;
  const behind = camera.mode.value !== 'follow';
  const hints: Hint[] = [
    ['move', 'move'],
    ['aim', behind ? 'look' : 'aim'],
    ...Object.entries(controls.actions).map(([action, { hint }]): Hint => [action, hint ?? false]),
    ['orbit', behind && 'orbit'],
    ['camera', camera.config.value.modes.length > 1 && 'camera'],
    ['menu', controls.pointerCaptured.value && controls.label('menu') === 'Esc' ? 'free mouse' : 'menu'],
  ];
  const shown = hints.filter(([what, does]) => does && controls.label(what));

  return (
    // From behind, the hero's feet are at the bottom of the middle.
    <Corner at={behind ? 'bottom-right' : 'bottom-center'}>
      {behind && device === 'keyboard' && !controls.pointerCaptured.value && (
        <p class="plaque capture-hint">Click to look around</p>
      )}
      {settings.value.showHints && (
        <ul class="plaque controls-hint" aria-label="Controls">
          {shown.map(([what, does]) => (
            <li key={what}>
              <kbd>{controls.label(what)}</kbd> {does}
            </li>
          ))}
        </ul>
      )}
    </Corner>
  );
}
