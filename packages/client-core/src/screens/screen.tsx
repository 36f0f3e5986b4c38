import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { startPadNavigation } from '../input/index.ts';
import { ignoreHeldEnter } from '../ui/held-enter.ts';
import { ownOr, type Own } from '../ui/own-or.tsx';
import { ErrorCard, type ErrorPageProps } from './error-card.tsx';

/** A game's own versions of what shows in place of play. */
export interface OwnScreens {
  /** Shown on the first screen and the error pages, in place of the page's title. */
  TitleArt?: Own;
  /** Shown in the middle of the page until there is something else, in place of a spinner. */
  Loading?: Own;
  /** Says why there is no game, under `TitleArt`. */
  ErrorPage?: Own<ErrorPageProps>;
}

const PlainTitle: FunctionComponent = () => <p class="game-title">{document.title}</p>;

export function chooseScreens({ TitleArt, Loading, ErrorPage }: OwnScreens) {
  // An empty `.loading` is a spinner.
  const Waiting = ownOr('Loading', Loading, () => null);
  return {
    TitleArt: ownOr('TitleArt', TitleArt, PlainTitle),
    Loading: () =>
      Loading !== null && (
        <div class="loading">
          <Waiting />
        </div>
      ),
    ErrorPage: ownOr('ErrorPage', ErrorPage, ErrorCard),
  };
}

export const ScreensContext = createContext(chooseScreens({}));

/** A whole page in place of the game, under its title. A gamepad can work the buttons in it. */
export function Screen({ children }: { children: ComponentChildren }) {
  const { TitleArt } = useContext(ScreensContext);
  useLayoutEffect(startPadNavigation, []);
  return (
    <main class="screen" onKeyDownCapture={ignoreHeldEnter}>
      <TitleArt />
      {children}
    </main>
  );
}

export function Loading() {
  const screens = useContext(ScreensContext);
  return <screens.Loading />;
}
