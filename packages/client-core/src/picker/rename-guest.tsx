import { useSignal } from '@preact/signals';
import { readGuestName, renameGuest } from '@tidewake/netcode';
import { text } from '@tidewake/schema';
import { useEffect } from 'preact/hooks';
import type { EngineGame } from '../game/game.ts';
import { t } from '../text/index.ts';
import { Panel, errorText } from '../ui/index.ts';
import { problemWithName } from './name-problem.ts';

const ASK_AGAIN_MS = 2000;

/** Puts "Change name" in the menu of a guest. */
export function Rename({ game }: { game: EngineGame }) {
  const { connection, menuActions } = game;
  const chosen = useSignal<string | undefined>(undefined);
  const open = useSignal(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function ask(): void {
      readGuestName(connection).then(
        (name) => (chosen.value = name),
        () => (timer = connection.status === 'ended' ? undefined : setTimeout(ask, ASK_AGAIN_MS)),
      );
    }
    ask();
    return () => clearTimeout(timer);
  }, [connection, chosen, open.value]);

  const isGuest = chosen.value !== undefined;
  useEffect(
    () =>
      isGuest ? menuActions.add({ label: text('Change name'), run: () => (open.value = true) }) : undefined,
    [menuActions, open, isGuest],
  );

  if (!open.value) return null;
  return <RenamePanel game={game} current={chosen.value!} onClose={() => (open.value = false)} />;
}

function RenamePanel({ game, current, onClose }: { game: EngineGame; current: string; onClose: () => void }) {
  const name = useSignal(current);
  const problem = useSignal('');
  const isBusy = useSignal(false);

  async function submit(event: Event) {
    event.preventDefault();
    if (isBusy.value) return;
    problem.value = problemWithName(name.value);
    if (problem.value) return;
    isBusy.value = true;
    await renameGuest(game.connection, name.value).then(
      onClose,
      (error: unknown) => (problem.value = errorText(error)),
    );
    isBusy.value = false;
  }

  return (
    <Panel title={t('Change name')} class="code-panel" controls={game.controls} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <input
          type="text"
          autofocus
          aria-label={t('Name')}
          autocomplete="off"
          spellcheck={false}
          dir="auto"
          value={name}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            name.value = event.currentTarget.value;
            problem.value = '';
          }}
        />
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <div class="code-choices">
          <button class="primary" aria-disabled={isBusy}>
            {t('Save')}
          </button>
          <button type="button" onClick={onClose}>
            {t('Cancel')}
          </button>
        </div>
      </form>
    </Panel>
  );
}
