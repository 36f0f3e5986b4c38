import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { startPadNavigation } from '../input/index.ts';

export const PlainTitle: FunctionComponent = () => <p class="game-title">{document.title}</p>;

export const TitleArtContext = createContext({ TitleArt: PlainTitle });

/** A held Enter would press each button that the focus comes to. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

/** A whole page in place of the game, under its title. */
export function Screen({ children }: { children: ComponentChildren }) {
  const { TitleArt } = useContext(TitleArtContext);
  useLayoutEffect(() => startPadNavigation(document.body), []);
  return (
    <main class="screen" onKeyDownCapture={ignoreHeldEnter}>
      <TitleArt />
      {children}
    </main>
  );
}
