import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { ACTIONS, touchCode, type Action } from '../bindings/actions.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { t } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';

type Props = HudData['TouchButtons'];

/** The first is the large one under the thumb: a feature's, an aimed one if there is any, or else Jump. */
function fixedActions({ actions, touchConditions, withheld }: EngineGame['controls']): Action[] {
  const isFixed = (name: Action) =>
    name in actions && !touchConditions.has(name) && !withheld.value.includes(name);
  const [main, ...others] = Object.keys(actions)
    .filter((name) => actions[name]!.touch && !(name in ACTIONS) && isFixed(name))
    .toSorted((a, b) => Number(!actions[a]!.aimed) - Number(!actions[b]!.aimed));
  return (main ? [main, 'dash', 'jump', ...others] : ['jump', 'dash']).filter(isFixed);
}

const TouchButtons = ({ buttons }: Props) => (
  <div class="touch-buttons">
    {buttons.map(({ action, title, picture, attributes }) => (
      <button key={action} type="button" class="plaque" {...attributes}>
        <Glyph picture={picture} />
        {title}
      </button>
    ))}
  </div>
);

export function createTouchButtons(game: EngineGame) {
  const { controls } = game;
  const Buttons = hudPiece(game, 'TouchButtons', TouchButtons);
  const fixed = computed(() => fixedActions(controls));
  const shown = signal<readonly Action[]>(fixed.peek());
  const release = (action: Action) => controls.release(touchCode(action));

  function describe(action: Action): Props['buttons'][number] {
    const { title, touch = '', aimed } = controls.actions[action]!;
    return {
      action,
      title: t(title),
      picture: touch,
      attributes: {
        'data-aims': aimed ? action : undefined,
        tabIndex: -1,
        style: { touchAction: 'none' },
        onPointerDown(event) {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
          // `AimingButtons` chooses the moment for one that aims.
          if (!aimed) controls.press(touchCode(action));
        },
        onPointerUp: () => release(action),
        onPointerCancel: () => release(action),
      },
    };
  }

  return {
    update() {
      const passing = [...controls.touchConditions]
        .filter(([action, applies]) => controls.actions[action]?.touch && applies())
        .map(([action]) => action);
      const now = [...fixed.value, ...passing];
      if (now.join() === shown.peek().join()) return;
      // A button that goes from under a thumb never hears it lift.
      for (const action of shown.peek()) if (!now.includes(action)) release(action);
      shown.value = now;
    },
    Hud() {
      // The buttons vanish when another device is used, perhaps while one is down.
      useEffect(() => () => shown.peek().forEach(release), []);
      return (
        <Corner at="bottom-right">
          <Buttons buttons={shown.value.map(describe)} />
        </Corner>
      );
    },
  } satisfies ClientHooks;
}
