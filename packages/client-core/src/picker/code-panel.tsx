import { useSignal } from '@preact/signals';
import { writeHeroCode, type HeroIdentity } from '@tidewake/schema/internal/hero-code';
import type { ComponentChildren } from 'preact';
import type { EngineControls } from '../input/index.ts';
import { useDoubleTapGuard } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { CopyField, Panel } from '../ui/index.ts';
import { saveHeroFile } from './hero-file.ts';
import { heroMarks } from './hero-marks.ts';

export const KEY_GLYPH =
  '......... ......... ###...... #.####### #.####### ###..#.#. .....#.#. ......... .........';

interface CodePanelProps {
  hero: HeroIdentity;
  controls?: EngineControls;
  onClose: () => void;
  /** A choice that could cost the player their hero. Its button only shows the warning, which has the one that acts. */
  risk?: { label: string; warning: string; confirmLabel: string; onConfirm: () => void };
  /** More buttons. */
  children?: ComponentChildren;
}

/** Hands a player their hero's code, as a copy or a file. Either counts as keeping it. */
export function CodePanel({ hero, controls, onClose, risk, children }: CodePanelProps) {
  const guard = useDoubleTapGuard();
  const downloaded = useSignal(false);
  const asked = useSignal(false);
  const warns = asked.value && risk !== undefined;

  const markKept = () => heroMarks.add('code-kept', hero.key);
  function download() {
    saveHeroFile(hero);
    downloaded.value = true;
    markKept();
  }

  return (
    <Panel title={hero.name} class="code-panel" controls={controls} onClose={onClose}>
      <div class="stack" style={guard} onCopy={markKept}>
        <p class="code-note" inert={warns}>
          {t(
            'This code brings your hero back if the browser forgets them, the game’s address changes, or you play on another device. Anyone who has it can play them, so keep it private.',
          )}
        </p>
        <CopyField label={t('Hero code')} value={writeHeroCode(hero)} />
        <div class="code-choices">
          <button type="button" class="primary" onClick={download}>
            {t('Save as a file')}
          </button>
          {risk && (
            <button type="button" aria-expanded={warns} onClick={() => (asked.value = true)}>
              {risk.label}
            </button>
          )}
          {children}
        </div>
        {risk && (
          <div class="code-note code-warning" inert={!warns}>
            <p class="problem" role="alert">
              {risk.warning}
            </p>
            <button type="button" onClick={risk.onConfirm}>
              {risk.confirmLabel}
            </button>
          </div>
        )}
        <p class="quiet" role="status" hidden={!downloaded.value}>
          {t('Look for the file in your downloads.')}
        </p>
      </div>
    </Panel>
  );
}
