export { useDoubleTapGuard } from './double-tap-guard.ts';
export type { ErrorPageProps } from './error-card.tsx';
export { Failure } from './failure.tsx';
export type { FailureKind } from './failures.ts';
export { Loading, Screen, ScreensContext, chooseScreens, type OwnScreens } from './screen.tsx';
