import type { FunctionComponent } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** A game's own version of a piece of the page. Null leaves the piece out, and undefined keeps the engine's. */
export type Own<Props = object> = FunctionComponent<Props> | null | undefined;

/** The game's version of a piece, if it has one. One that throws is named in the console, and the engine's stands in. */
export function ownOr<Props extends object>(
  name: string,
  Given: Own<Props>,
  Default: FunctionComponent<Props>,
): FunctionComponent<Props> {
  if (Given === undefined) return Default;
  if (Given === null) return () => null;
  let hasThrown = false;
  return function OwnPiece(props) {
    useErrorBoundary((error: unknown) => {
      if (!hasThrown) console.error(`The game's own ${name} threw, and the engine's stands in`, error);
      hasThrown = true;
    });
    return hasThrown ? <Default {...props} /> : <Given {...props} />;
  };
}
