import { useEffect, useRef } from 'preact/hooks';
import { ACTIONS, touchCode, type Action } from '../bindings/actions.ts';
import type { EngineCamera } from '../camera/index.ts';
import type { EngineControls } from '../input/controls.ts';
import { THUMB_REACH_PIXELS, type ThumbRole } from '../input/devices/thumbs.ts';
import { settings } from '../settings/settings.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import './touch-controls.css';

/** The first is the large one under the thumb: a feature's, an aimed one if there is any, or else Jump. */
function touchActions({ actions }: EngineControls): Action[] {
  const [main, ...others] = Object.keys(actions)
    .filter((name) => actions[name]!.touch && !(name in ACTIONS))
    .toSorted((a, b) => Number(!actions[a]!.aimed) - Number(!actions[b]!.aimed));
  return main ? [main, 'dash', 'jump', ...others] : ['jump', 'dash'];
}

export function TouchControls({ controls, camera }: { controls: EngineControls; camera: EngineCamera }) {
  const used = useRef(new Set<string>()).current;
  if (controls.device.value !== 'touch' || controls.held.value) return null;
  return (
    <>
      <div class="touch-sticks" style={{ '--reach': `${THUMB_REACH_PIXELS}px` }} aria-hidden="true">
        <TouchStick controls={controls} thumb="move" title="Move" used={used} />
        <TouchStick
          controls={controls}
          thumb="aim"
          title={camera.mode.value === 'follow' ? 'Aim' : 'Look'}
          used={used}
        />
      </div>
      <Corner at="bottom-right">
        <div class="touch-buttons">
          {touchActions(controls).map((action) => (
            <TouchButton key={action} controls={controls} action={action} />
          ))}
        </div>
      </Corner>
    </>
  );
}

interface StickProps {
  controls: EngineControls;
  thumb: ThumbRole;
  title: string;
  /** The titles of the sticks that the player has pushed. */
  used: Set<string>;
}

/** A stick appears wherever the thumb lands. Until then it waits, faintly, as a hint: on a small screen, until it is used. */
function TouchStick({ controls, thumb, title, used }: StickProps) {
  const stick = controls.touchSticks.value.find(({ role }) => role === thumb);
  if (!stick) {
    const { showHints, swapSticks } = settings.value;
    const side = (thumb === 'move') === swapSticks ? 'right' : 'left';
    const isKnown = isSmallScreen() && used.has(title);
    return showHints && !isKnown ? <div class={`touch-stick waiting ${side}`}>{title}</div> : null;
  }
  const { centre, push } = stick;
  if (push.x !== 0 || push.y !== 0) used.add(title);
  return (
    <div class="touch-stick" style={{ left: `${centre.x}px`, top: `${centre.y}px` }}>
      <div style={{ translate: `${push.x * THUMB_REACH_PIXELS}px ${push.y * THUMB_REACH_PIXELS}px` }} />
    </div>
  );
}

function TouchButton({ controls, action }: { controls: EngineControls; action: Action }) {
  const { title, touch = '', aimed } = controls.actions[action]!;
  const release = () => controls.release(touchCode(action));
  // The button vanishes when another device is used, perhaps while it is down.
  useEffect(() => () => controls.release(touchCode(action)), [controls, action]);
  return (
    <button
      type="button"
      class="plaque"
      tabIndex={-1}
      data-aims={aimed ? action : undefined}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        // `AimingButtons` chooses the moment for one that aims.
        if (!aimed) controls.press(touchCode(action));
      }}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <Glyph picture={touch} />
      {title}
    </button>
  );
}
