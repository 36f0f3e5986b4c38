import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { CopyField, Glyph, Panel } from '../ui/index.ts';
import { writeHeroCode } from './hero-code.ts';
import { watchOtherTabs } from './other-tabs.ts';
import { type SavedHero, savedHeroes } from './saved-heroes.ts';

const KEY = '......... ......... ###...... #.####### #.####### ###..#.#. .....#.#. ......... .........';

interface HeroListProps {
  heroes: readonly SavedHero[];
  onPreview: (hero: SavedHero | undefined) => void;
  onPlay: (hero: SavedHero) => void;
  onForget: (hero: SavedHero) => void;
}

function CodePanel(props: { hero: SavedHero; onForget: () => void; onClose: () => void }) {
  const asking = useSignal(false);
  const askThenForget = ({ detail: clicksInARow }: MouseEvent) => {
    if (asking.value && clicksInARow < 2) props.onForget();
    asking.value = true;
  };
  return (
    <Panel title={props.hero.name} class="code-panel" onClose={props.onClose}>
      <div class="stack">
        <p>
          Paste this code on another device to play this hero there. Anyone who has it can, so keep it
          private.
        </p>
        <CopyField label="Hero code" value={writeHeroCode(props.hero)} />
        <p class="problem" role="alert" hidden={!asking.value}>
          Without a copy of the code, there is no way back to this hero.
        </p>
        <button type="button" onClick={askThenForget}>
          {asking.value ? 'Forget anyway' : 'Forget on this device'}
        </button>
      </div>
    </Panel>
  );
}

/** The heroes saved in this browser: press one to play, or its key for the hero code. */
export function HeroList({ heroes, onPreview, onPlay, onForget }: HeroListProps) {
  const inOtherTabs = useSignal<ReadonlySet<string>>(new Set());
  const opened = useSignal<SavedHero | undefined>(undefined);
  useEffect(() => watchOtherTabs((keys) => (inOtherTabs.value = keys)), [inOtherTabs]);

  const noteOn = ({ key }: SavedHero) => {
    if (!savedHeroes.outlastsTab(key)) return 'Not saved';
    return inOtherTabs.value.has(key) ? 'In another tab' : 'Continue';
  };
  const forget = (hero: SavedHero) => {
    opened.value = undefined;
    onForget(hero);
  };

  return (
    <section class="saved-heroes field">
      <h2>Your heroes</h2>
      <ul>
        {heroes.map((hero) => (
          <li key={hero.key} class="row">
            <button
              type="button"
              class="continue"
              aria-label={`Continue as ${hero.name}`}
              onPointerEnter={() => onPreview(hero)}
              onFocus={() => onPreview(hero)}
              onClick={() => onPlay(hero)}
            >
              <span class="face" style={{ '--skin': hero.body.skin, '--hair': hero.body.hair }} />
              <bdi>{hero.name}</bdi>
              <small>{noteOn(hero)}</small>
            </button>
            <button
              type="button"
              title="Hero code"
              aria-label={`Code of ${hero.name}`}
              onClick={() => (opened.value = hero)}
            >
              <Glyph picture={KEY} />
            </button>
          </li>
        ))}
      </ul>
      {opened.value && (
        <CodePanel
          hero={opened.value}
          onForget={() => forget(opened.value!)}
          onClose={() => (opened.value = undefined)}
        />
      )}
    </section>
  );
}
