import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Glyph } from '../ui/index.ts';
import { CodePanel, KEY_GLYPH } from './code-panel.tsx';
import { ConfirmButton } from './confirm-button.tsx';
import { watchOtherTabs } from './other-tabs.ts';
import { type SavedHero, savedHeroes } from './saved-heroes.ts';

interface HeroListProps {
  heroes: readonly SavedHero[];
  onPreview: (hero: SavedHero | undefined) => void;
  onPlay: (hero: SavedHero) => void;
  onForget: (hero: SavedHero) => void;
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
              <Glyph picture={KEY_GLYPH} />
            </button>
          </li>
        ))}
      </ul>
      {opened.value && (
        <CodePanel hero={opened.value} onClose={() => (opened.value = undefined)}>
          <ConfirmButton
            label="Forget on this device"
            confirmLabel="Forget anyway"
            warning="Without a copy of the code, there is no way back to this hero."
            onConfirm={() => forget(opened.value!)}
          />
        </CodePanel>
      )}
    </section>
  );
}
