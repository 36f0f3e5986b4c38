import { computed, useSignal } from '@preact/signals';
import { text } from '@tidewake/schema';
import type { HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { useEffect } from 'preact/hooks';
import type { EngineGame } from '../game/game.ts';
import { TURN_URGENCY, addTurn } from '../game/turn.ts';
import { t, tRich } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import { CodePanel, KEY_GLYPH } from './code-panel.tsx';
import { heroMarks } from './hero-marks.ts';

const TURN_SECONDS = 10;

const isDue = ({ key }: HeroIdentity) =>
  heroMarks.has('something-to-lose', key) && !heroMarks.has('code-kept', key);

/** On a small screen the reminder's button has room for one word, so a prompt says what it is for. */
export function addReminderTurn(
  hero: HeroIdentity,
  { prompts, controls, page }: EngineGame,
): (dtSeconds: number) => void {
  // The marks are in storage, which is too slow to read in every frame.
  const due = computed(() => isDue(hero));
  return addTurn(prompts, {
    urgency: TURN_URGENCY.heroCode,
    seconds: TURN_SECONDS,
    topic: () => (isSmallScreen() && due.value && !controls.held.value ? 'hero code' : undefined),
    View: () => (
      <p class="plaque code-advice">
        {tRich('{advice}, or you could lose this hero.', { advice: <b>{t('Keep your hero code')}</b> })}{' '}
        {controls.device.value === 'touch'
          ? t('Tap the gold key.')
          : page.Menu !== null && t('It is in the menu.')}
      </p>
    ),
  });
}

/** The hero's code during play: always in the menu, and on a button of its own while it needs keeping. */
export function CodeReminder({ hero, game }: { hero: HeroIdentity; game: EngineGame }) {
  const { controls, menuActions } = game;
  const open = useSignal(false);
  useEffect(
    () => menuActions.add({ label: text('Hero code'), run: () => (open.value = true) }),
    [menuActions, open],
  );

  const due = isDue(hero);
  const close = () => (open.value = false);
  const stopAsking = {
    label: t('Do not ask again'),
    warning: t('Without the code, you could lose this hero. It stays in the menu.'),
    confirmLabel: t('Stop asking anyway'),
    onConfirm() {
      heroMarks.add('code-kept', hero.key);
      close();
    },
  };

  return (
    <>
      {due && (
        // In a row it comes first, so that it moves no button from under a finger.
        <Corner at="top-right" order={isSmallScreen() ? -10 : 30}>
          <button
            type="button"
            class="plaque code-reminder"
            aria-label={t('Keep hero code')}
            onClick={() => (open.value = true)}
          >
            <Glyph picture={KEY_GLYPH} />
            {isSmallScreen() ? t('Code') : t('Keep hero code')}
            {controls.device.value !== 'touch' && <kbd>{controls.label('menu')}</kbd>}
          </button>
        </Corner>
      )}
      {open.value && (
        <CodePanel hero={hero} controls={controls} onClose={close} risk={due ? stopAsking : undefined}>
          {!due && (
            <button type="button" onClick={close}>
              {t('Resume')}
            </button>
          )}
        </CodePanel>
      )}
    </>
  );
}
