import { useSignal } from '@preact/signals';
import type { HeroIdentity } from '@tidewake/schema/hero-code';
import { useEffect } from 'preact/hooks';
import type { Game } from '../game/game.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { CodePanel, KEY_GLYPH } from './code-panel.tsx';
import { heroMarks } from './hero-marks.ts';

/** The hero's code during play: always in the menu, and on a button of its own while it needs keeping. */
export function CodeReminder({ hero, game }: { hero: HeroIdentity; game: Game }) {
  const { controls, menuActions } = game;
  const open = useSignal(false);
  useEffect(
    () => menuActions.add({ label: 'Hero code', run: () => (open.value = true) }),
    [menuActions, open],
  );

  const due = heroMarks.has('something-to-lose', hero.key) && !heroMarks.has('code-kept', hero.key);
  const close = () => (open.value = false);
  const stopAsking = {
    label: 'Do not ask again',
    warning: 'Without the code, you could lose this hero. It stays in the menu.',
    confirmLabel: 'Stop asking anyway',
    onConfirm() {
      heroMarks.add('code-kept', hero.key);
      close();
    },
  };

  return (
    <>
      {due && (
        <Corner at="top-right" order={30}>
          <button
            type="button"
            class="plaque code-reminder"
            aria-label="Keep hero code"
            onClick={() => (open.value = true)}
          >
            <Glyph picture={KEY_GLYPH} />
            Keep hero code
            {controls.device.value !== 'touch' && <kbd>{controls.label('menu')}</kbd>}
          </button>
        </Corner>
      )}
      {open.value && (
        <CodePanel hero={hero} controls={controls} onClose={close} risk={due ? stopAsking : undefined}>
          {!due && (
            <button type="button" onClick={close}>
              Resume
            </button>
          )}
        </CodePanel>
      )}
    </>
  );
}
