import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDoubleTapGuard } from './double-tap-guard.ts';
import { Screen } from './screen.tsx';

const FAILURES = {
  'no-webgl': {
    title: 'This browser cannot draw the game',
    advice:
      'The game needs WebGL 2. Turn on graphics acceleration in your browser’s settings, or open this link in an up-to-date browser.',
    retry: 'Try again',
  },
  broken: {
    title: 'The game cannot start',
    advice: 'Its features do not fit together. Whoever runs it has to mend that.',
    retry: 'Try again',
  },
  'no-server': {
    title: 'The server is not answering',
    advice: 'Check your connection and the link. If this is your own server, start it with “npm start”.',
    retry: 'Try again',
  },
  takeover: {
    title: 'Your hero is playing somewhere else',
    advice: 'Another tab or device has taken over this hero. Nothing is lost.',
    retry: 'Play here instead',
  },
  outdated: {
    title: 'The game has been updated',
    advice: 'Reload the page to get the new version. Your hero is safe.',
    retry: 'Reload',
  },
  left: {
    title: 'You have left the game',
    advice: 'Your hero is saved with your account.',
    retry: 'Play',
  },
  removed: {
    title: 'You have been removed from the game',
    advice: 'Whoever runs it has done this. Your hero and their things are kept.',
    retry: 'Try again',
  },
  refused: {
    title: 'The server turned you away',
    advice: 'Try again in a moment.',
    retry: 'Try again',
  },
};

export type FailureKind = keyof typeof FAILURES;

interface FailureProps {
  kind: FailureKind;
  /** The name of the hero whom it concerns. */
  hero?: string;
  /** The cause, in the words of whatever failed. */
  detail?: string;
  /** Reloads the page unless given. */
  onRetry?: () => void;
  onSwitchHero?: () => void;
}

/** The page shown when there is no game to show: what happened, and what to do. */
export function Failure({
  kind,
  hero,
  detail,
  onRetry = () => location.reload(),
  onSwitchHero,
}: FailureProps) {
  const { title, advice, retry } = FAILURES[kind];
  // Not the button: a player who is still pressing Space to jump would take their hero back by accident.
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current!.focus({ preventScroll: true }), []);
  const guard = useDoubleTapGuard();
  return (
    <Screen>
      <div ref={card} class="sailcloth failure" role="alert" tabIndex={-1}>
        <h1>{title}</h1>
        {hero && (
          <p>
            Hero:{' '}
            <b>
              <bdi>{hero}</bdi>
            </b>
          </p>
        )}
        <p>{advice}</p>
        {detail && <p class={kind === 'removed' ? 'problem' : 'quiet'}>{detail}</p>}
        <div class="row" style={guard}>
          <button type="button" class="primary" onClick={onRetry}>
            {retry}
          </button>
          {onSwitchHero && (
            <button type="button" onClick={onSwitchHero}>
              Pick another hero
            </button>
          )}
        </div>
      </div>
    </Screen>
  );
}
