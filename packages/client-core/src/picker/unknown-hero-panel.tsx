import { useSignal } from '@preact/signals';
import { newHeroName } from '@tidewake/schema/internal';
import { useDoubleTapGuard } from '../screens/index.ts';
import { t, tRich } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { problemWithName } from './name-problem.ts';
import type { HeroRequest } from './saved-heroes.ts';

interface UnknownHeroPanelProps {
  hero: HeroRequest;
  /** Resolves to what went wrong, if anything did. */
  play: (hero: HeroRequest) => Promise<string>;
  onClose: () => void;
}

/** Says that the server has no hero for a key, and leaves it to the player whether to make one. */
export function UnknownHeroPanel({ hero, play, onClose }: UnknownHeroPanelProps) {
  const guard = useDoubleTapGuard();
  const problem = useSignal('');
  const name = useSignal(hero.name);

  async function startAnew(event: Event) {
    event.preventDefault();
    problem.value = problemWithName(name.value);
    // The same key, so that the code which the player has kept stays good.
    problem.value ||= await play({ ...hero, name: newHeroName.parse(name.value), create: true });
  }

  return (
    <Panel title={t('Hero not found')} class="code-panel" onClose={onClose}>
      <form class="stack" style={guard} onSubmit={(event) => void startAnew(event)}>
        <p role="alert">
          {tRich(
            'This server does not know {name}. They may belong to another server, or this one may have lost its heroes. Check the link with whoever runs the game.',
            { name: <bdi>{hero.name}</bdi> },
          )}
        </p>
        <p>{t('You can make a new hero here with the same look, but none of their things.')}</p>
        <label class="new-name row">
          {t('New hero’s name')}
          <input
            type="text"
            autocomplete="off"
            spellcheck={false}
            dir="auto"
            value={name}
            onInput={(event) => {
              name.value = event.currentTarget.value;
              problem.value = '';
            }}
          />
        </label>
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <div class="code-choices">
          <button type="button" class="primary" autofocus onClick={onClose}>
            {t('Go back')}
          </button>
          <button>{t('Make a new hero')}</button>
        </div>
      </form>
    </Panel>
  );
}
