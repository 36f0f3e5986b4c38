import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { ACTIONS, touchCode, type Action, type Actions } from '../bindings/actions.ts';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { t } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';

type Props = HudData['TouchButtons'];

/** The first is the large one under the thumb: a feature's, an aimed one if there is any, or else Jump. */
function touchActions(actions: Actions): Action[] {
  const [main, ...others] = Object.keys(actions)
    .filter((name) => actions[name]!.touch && !(name in ACTIONS))
    .toSorted((a, b) => Number(!actions[a]!.aimed) - Number(!actions[b]!.aimed));
  return (main ? [main, 'dash', 'jump', ...others] : ['jump', 'dash']).filter((name) => name in actions);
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

export function createTouchButtons(game: EngineGame): FunctionComponent {
  const { controls } = game;
  const Buttons = hudPiece(game, 'TouchButtons', TouchButtons);
  const actions = touchActions(controls.actions);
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

  return function TouchCorner() {
    // The buttons vanish when another device is used, perhaps while one is down.
    useEffect(() => () => actions.forEach(release), []);
    return (
      <Corner at="bottom-right">
        <Buttons buttons={actions.map(describe)} />
      </Corner>
    );
  };
}
