import { useLayoutEffect, useRef } from 'preact/hooks';
import { tRich } from '../text/index.ts';
import { useDoubleTapGuard } from './double-tap-guard.ts';
import type { FailureKind } from './failures.ts';

/** What an error page is handed. Its texts are in the player's language. */
export interface ErrorPageProps {
  /**
   * What happened: 'no-webgl', 'broken', 'no-server', 'takeover', 'outdated', 'left', 'removed' or 'refused'. For a room
   * that cannot be joined, it is 'no-room', 'full', 'denied' or 'closed', and `actions` has quick play.
   */
  kind: FailureKind;
  /** The heading, in the player's language. */
  title: string;
  /** What the player can do. */
  advice: string;
  /** The cause, in the words of whatever failed, such as the reason for a ban. */
  detail: string | undefined;
  /** The name of the hero whom it concerns. */
  hero: string | undefined;
  /** The ways on. The first tries again. */
  actions: readonly { label: string; run(this: void): void }[];
}

export function ErrorCard({ kind, title, advice, detail, hero, actions }: ErrorPageProps) {
  // Not the button: a player who is still pressing Space to jump would take their hero back by accident.
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current!.focus({ preventScroll: true }), []);
  const guard = useDoubleTapGuard();
  return (
    <div ref={card} class="sailcloth failure" role="alert" tabIndex={-1}>
      <h1>{title}</h1>
      {hero && (
        <p>
          {tRich('Hero: {name}', {
            name: (
              <b>
                <bdi>{hero}</bdi>
              </b>
            ),
          })}
        </p>
      )}
      <p>{advice}</p>
      {detail && (
        <p class={['removed', 'refused', 'denied', 'closed'].includes(kind) ? 'problem' : 'quiet'}>
          {detail}
        </p>
      )}
      <div class="row" style={guard}>
        {actions.map(({ label, run }, index) => (
          <button key={label} type="button" class={index === 0 ? 'primary' : undefined} onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
