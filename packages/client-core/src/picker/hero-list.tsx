import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { t, tRich } from '../text/index.ts';
import { Glyph } from '../ui/index.ts';
import { CodePanel, KEY_GLYPH } from './code-panel.tsx';
import { watchOtherTabs } from './other-tabs.ts';
import { hasColours } from './random-hero.ts';
import { type SavedHero, savedHeroes } from './saved-heroes.ts';

interface HeroListProps {
  /** With those who were forgotten and can still be restored. */
  heroes: readonly SavedHero[];
  /** Why one of them could not be played. */
  problem: string;
  onPreview: (hero: SavedHero | undefined) => void;
  onPlay: (hero: SavedHero) => void;
  /** A hero has been forgotten or restored. */
  onChange: () => void;
}

/** The heroes saved in this browser: press one to play, or its key for the hero code. */
export function HeroList({ heroes, problem, onPreview, onPlay, onChange }: HeroListProps) {
  const inOtherTabs = useSignal<ReadonlySet<string>>(new Set());
  const opened = useSignal<SavedHero | undefined>(undefined);
  useEffect(() => watchOtherTabs((keys) => (inOtherTabs.value = keys)), [inOtherTabs]);
  // Forgetting or restoring a hero removes the button that was pressed, so the focus goes to their new row.
  const changed = useSignal<{ key: string } | undefined>(undefined);
  const changedButton = useRef<HTMLButtonElement>(null);
  useEffect(() => changedButton.current?.focus(), [changed.value]);

  const noteOn = ({ key }: SavedHero) => {
    if (!savedHeroes.outlastsTab(key)) return t('Not saved');
    return inOtherTabs.value.has(key) ? t('In another tab') : t('Continue');
  };
  function forget({ key }: SavedHero) {
    opened.value = undefined;
    savedHeroes.forget(key);
    changed.value = { key };
    onChange();
  }
  function restore(hero: SavedHero) {
    savedHeroes.restore(hero);
    changed.value = { key: hero.key };
    onChange();
  }
  const refFor = ({ key }: SavedHero) => (key === changed.value?.key ? changedButton : undefined);

  const savedRow = (hero: SavedHero) => (
    <li key={hero.key} class="row">
      <button
        ref={refFor(hero)}
        type="button"
        class="continue"
        aria-label={t('Continue as {name}', { name: hero.name })}
        onPointerEnter={() => onPreview(hero)}
        onFocus={() => onPreview(hero)}
        onClick={() => onPlay(hero)}
      >
        {hasColours(hero.body) && (
          <span class="face" style={{ '--skin': hero.body.skin, '--hair': hero.body.hair }} />
        )}
        <bdi>{hero.name}</bdi>
        <small>{noteOn(hero)}</small>
      </button>
      <button
        type="button"
        title={t('Hero code')}
        aria-label={t('Code of {name}', { name: hero.name })}
        onClick={() => (opened.value = hero)}
      >
        <Glyph picture={KEY_GLYPH} />
      </button>
    </li>
  );
  const forgottenRow = (hero: SavedHero) => (
    <li key={`forgotten ${hero.key}`} class="row forgotten">
      <p class="quiet" role="status">
        {tRich('{name} is forgotten. Undo lasts until you leave this page.', {
          name: <bdi>{hero.name}</bdi>,
        })}
      </p>
      <button ref={refFor(hero)} type="button" onClick={() => restore(hero)}>
        {t('Undo')}
      </button>
    </li>
  );

  return (
    <section class="saved-heroes field">
      <h2>{t('Your heroes')}</h2>
      <ul>{heroes.map((hero) => (savedHeroes.get(hero.key) ? savedRow(hero) : forgottenRow(hero)))}</ul>
      <p class="problem" role="alert" hidden={!problem}>
        {problem}
      </p>
      {opened.value && (
        <CodePanel
          hero={opened.value}
          onClose={() => (opened.value = undefined)}
          risk={{
            label: t('Forget on this device'),
            warning: t('Without a copy of the code, there is no way back to this hero.'),
            confirmLabel: t('Forget anyway'),
            onConfirm: () => forget(opened.value!),
          }}
        />
      )}
    </section>
  );
}
