import { useSignal } from '@preact/signals';
import { Panel } from '../ui/index.ts';
import { useDoubleTapGuard } from './double-tap-guard.ts';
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
  // The same key, so that the code which the player has kept stays good.
  const startAnew = async () => (problem.value = await play({ ...hero, create: true }));

  return (
    <Panel title="Hero not found" class="code-panel" onClose={onClose}>
      <div class="stack" style={guard}>
        <p role="alert">
          This server does not know <bdi>{hero.name}</bdi>. They may belong to another server, or this one may
          have lost its heroes. Check the link with whoever runs the game.
        </p>
        <p>You can make a new hero here with the same name and look, but none of their things.</p>
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <div class="code-choices">
          <button type="button" class="primary" autofocus onClick={onClose}>
            Go back
          </button>
          <button type="button" onClick={() => void startAnew()}>
            Make a new hero
          </button>
        </div>
      </div>
    </Panel>
  );
}
