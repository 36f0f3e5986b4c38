export { useDoubleTapGuard } from './double-tap-guard.ts';
export { Failure, type FailureKind } from './failure.tsx';
export { PlainTitle, Screen, TitleArtContext } from './screen.tsx';
