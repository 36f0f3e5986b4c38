import { useSignal, type Signal } from '@preact/signals';
import type { HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { useRef } from 'preact/hooks';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { readHeroCodes } from './hero-code.ts';
import { readHeroFile } from './hero-file.ts';
import { heroMarks } from './hero-marks.ts';
import type { HeroRequest } from './saved-heroes.ts';

interface PastePanelProps {
  /** The text in the field. */
  code: Signal<string>;
  /** Resolves to what went wrong, if anything did. */
  play: (hero: HeroRequest) => Promise<string>;
  onClose: () => void;
}

/** Takes a hero code, pasted or in a file. Given several, it asks which hero to play. */
export function PastePanel({ code, play, onClose }: PastePanelProps) {
  const choices = useSignal<HeroIdentity[]>([]);
  const problem = useSignal('');
  const fileField = useRef<HTMLInputElement>(null);

  async function bring(hero: HeroIdentity) {
    heroMarks.add('code-kept', hero.key);
    problem.value = await play({ ...hero, create: false });
  }

  function read(text: string, complaint: string) {
    const heroes = readHeroCodes(text);
    problem.value = heroes.length === 0 ? complaint : '';
    choices.value = heroes.length > 1 ? heroes : [];
    if (heroes.length === 1) void bring(heroes[0]!);
  }

  function openFile(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Otherwise, choosing the same file again would be no change.
    field.value = '';
    if (!file) return;
    readHeroFile(file).then(
      (text) =>
        read(text, t('Found no whole hero code in that file. If you see one there, copy it and paste it.')),
      () => (problem.value = t('That file could not be read.')),
    );
  }

  return (
    <Panel title={t('Bring a hero')} class="code-panel" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          read(code.value, t('That is not a whole hero code. Copy it again, to its very end.'));
        }}
      >
        <p>
          {t(
            'Paste your hero’s code, or open its file. Where you still have the hero, the code is in the menu.',
          )}
        </p>
        <input
          autofocus
          aria-label={t('Hero code')}
          placeholder="tidewake-…"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={code}
          onInput={(event) => {
            code.value = event.currentTarget.value;
            problem.value = '';
          }}
        />
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <div class="code-choices" hidden={choices.value.length === 0}>
          <p role="status">{t('There are codes for several heroes. Which one?')}</p>
          {choices.value.map((hero) => (
            <button key={hero.key} type="button" onClick={() => void bring(hero)}>
              <bdi>{hero.name}</bdi>
            </button>
          ))}
        </div>
        <div class="code-choices">
          <button class="primary">{t('Continue')}</button>
          <button type="button" onClick={() => fileField.current!.click()}>
            {t('Open a file')}
          </button>
        </div>
        <input
          ref={fileField}
          type="file"
          hidden
          onChange={(event) => openFile(event.currentTarget)}
          // Backing out of the file chooser bubbles, and would close the panel too.
          onCancel={(event) => event.stopPropagation()}
        />
      </form>
    </Panel>
  );
}
