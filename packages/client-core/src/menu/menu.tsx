import { useSignal } from '@preact/signals';
import type { EngineGame } from '../game/game.ts';
import { Panel } from '../ui/index.ts';
import { BindingTable } from './binding-table.tsx';
import { LeaveWarnings } from './leave-warnings.tsx';
import { Options } from './options.tsx';

const PAGES = { options: 'Options', keyboard: 'Keys', pad: 'Gamepad' };
type Page = keyof typeof PAGES;

export function Menu({ game, onClose }: { game: EngineGame; onClose: () => void }) {
  const page = useSignal<Page>('options');
  return (
    <Panel title="Menu" class="menu" controls={game.controls} onClose={onClose}>
      <div class="stack">
        <nav class="menu-choices" aria-label="Pages">
          {(Object.keys(PAGES) as Page[]).map((name) => (
            <button
              key={name}
              type="button"
              autofocus={name === 'options'}
              aria-pressed={page.value === name}
              onClick={() => (page.value = name)}
            >
              {PAGES[name]}
            </button>
          ))}
        </nav>
        {page.value === 'options' ? (
          <>
            <Options game={game} />
            <div class="field">
              <LeaveWarnings game={game} />
              <div class="menu-choices">
                {game.menuActions.all.map((action) => (
                  <button
                    key={action.label}
                    type="button"
                    onClick={() => {
                      onClose();
                      action.run();
                    }}
                  >
                    {action.label}
                  </button>
                ))}
                <button type="button" onClick={() => game.leave()}>
                  Switch hero
                </button>
                <button type="button" class="primary" onClick={onClose}>
                  Resume
                </button>
              </div>
            </div>
          </>
        ) : (
          <BindingTable
            key={page.value}
            device={page.value}
            controls={game.controls}
            dev={game.connection.data.dev}
          />
        )}
      </div>
    </Panel>
  );
}
