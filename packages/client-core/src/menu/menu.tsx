import { useSignal } from '@preact/signals';
import { text } from '@tidewake/schema';
import { useGame } from '../game/game-context.ts';
import type { MenuProps } from '../game/own-pieces.tsx';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { MenuActions } from './menu-actions.tsx';
import { MenuBindings } from './binding-table.tsx';
import { MenuSettings } from './options.tsx';

const PAGES = { options: text('Options'), keyboard: text('Keys'), pad: text('Gamepad') };
type Page = keyof typeof PAGES;

export function Menu({ close }: Pick<MenuProps, 'close'>) {
  const page = useSignal<Page>('options');
  const shown = page.value;
  return (
    <Panel title={t('Menu')} class="menu" controls={useGame().controls} onClose={close}>
      <div class="stack">
        <nav class="menu-choices" aria-label={t('Pages')}>
          {(Object.keys(PAGES) as Page[]).map((name) => (
            <button
              key={name}
              type="button"
              autofocus={name === 'options'}
              aria-pressed={shown === name}
              onClick={() => (page.value = name)}
            >
              {t(PAGES[name])}
            </button>
          ))}
        </nav>
        {shown === 'options' && (
          <>
            <MenuSettings />
            <MenuActions close={close} />
          </>
        )}
        {(shown === 'keyboard' || shown === 'pad') && <MenuBindings key={shown} device={shown} />}
      </div>
    </Panel>
  );
}
