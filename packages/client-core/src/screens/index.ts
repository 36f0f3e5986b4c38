export { Failure, type FailureKind } from './failure.tsx';
export { PlainTitle, Screen, TitleArtContext } from './screen.tsx';
