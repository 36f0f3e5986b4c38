import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { startPadNavigation } from '../input/index.ts';
import { ignoreHeldEnter } from '../ui/held-enter.ts';

export const PlainTitle: FunctionComponent = () => <p class="game-title">{document.title}</p>;

export const TitleArtContext = createContext({ TitleArt: PlainTitle });

/** A whole page in place of the game, under its title. */
export function Screen({ children }: { children: ComponentChildren }) {
  const { TitleArt } = useContext(TitleArtContext);
  useLayoutEffect(startPadNavigation, []);
  return (
    <main class="screen" onKeyDownCapture={ignoreHeldEnter}>
      <TitleArt />
      {children}
    </main>
  );
}
