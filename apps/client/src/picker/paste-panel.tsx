import { useSignal } from '@preact/signals';
import { Panel } from '../ui/index.ts';
import { readHeroCode } from './hero-code.ts';
import type { HeroIdentity } from './saved-heroes.ts';

interface PastePanelProps {
  /** Resolves to what went wrong, if anything did. */
  play: (hero: HeroIdentity) => Promise<string>;
  onClose: () => void;
}

export function PastePanel({ play, onClose }: PastePanelProps) {
  const code = useSignal('');
  const problem = useSignal('');

  async function submit() {
    const hero = readHeroCode(code.value);
    problem.value = hero
      ? await play(hero)
      : 'That is not a whole hero code. Copy it again, to its very end.';
  }

  return (
    <Panel title="Bring a hero" class="code-panel" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <p>On the other device, press the key beside your hero’s name and copy the code.</p>
        <input
          autofocus
          aria-label="Hero code"
          placeholder="tidewake-…"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={code}
          onInput={(event) => (code.value = event.currentTarget.value)}
        />
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <button class="primary">Continue</button>
      </form>
    </Panel>
  );
}
