import { useContext } from 'preact/hooks';
import { t } from '../text/index.ts';
import type { ErrorPageProps } from './error-card.tsx';
import { FAILURES, type FailureKind } from './failures.ts';
import { Screen, ScreensContext } from './screen.tsx';

interface FailureProps {
  kind: FailureKind;
  /** The name of the hero whom it concerns. */
  hero?: string;
  /** The cause, in the words of whatever failed. */
  detail?: string;
  /** Reloads the page unless given. */
  onRetry?: () => void;
  onSwitchHero?: () => void;
  otherActions?: ErrorPageProps['actions'];
}

/** The page shown when there is no game to show: what happened, and what to do. */
export function Failure({
  kind,
  hero,
  detail,
  onRetry = () => location.reload(),
  onSwitchHero,
  otherActions = [],
}: FailureProps) {
  const { title, advice, retry } = FAILURES[kind];
  const { ErrorPage } = useContext(ScreensContext);
  const actions = [{ label: t(retry), run: onRetry }, ...otherActions];
  if (onSwitchHero) actions.push({ label: t('Pick another hero'), run: onSwitchHero });
  return (
    <Screen>
      <ErrorPage
        kind={kind}
        title={t(title)}
        advice={t(advice)}
        detail={detail}
        hero={hero}
        actions={actions}
      />
    </Screen>
  );
}
