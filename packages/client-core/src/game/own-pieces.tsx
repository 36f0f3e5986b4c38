import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ownOr, type Own } from '../ui/own-or.tsx';
import { gameForFeature } from './game-for-feature.ts';
import type { EngineGame, Game } from './game.ts';
import type { HudData } from './page-pieces.ts';

/** What a piece of the HUD is handed, as in `HudProps<'Health'>`. */
export type HudProps<Name extends keyof HudData> = HudData[Name] & { game: Game };

/** What a game's own menu is handed. It is drawn while the menu is open. */
export interface MenuProps {
  /** The same that a feature is handed. */
  game: Game;
  /** Closes the menu, and gives the input back to the game. */
  close(this: void): void;
  /**
   * Logs the hero out of this room and into another: that of a code or invite link as typed, 'new' for a private one, or
   * null for quick play. If they cannot go, it rejects with a reason for `errorText`, and they play on where they are.
   */
  changeRoom(this: void, room: string | null): Promise<void>;
}

/** Hands a game's own piece the game. While an own panel shows, it has the input, whatever it is made of. */
export function ownPiece<Props extends object>(
  game: EngineGame,
  name: string,
  Given: Own<Props & { game: Game }>,
  Default: FunctionComponent<Props>,
  { isPanel = false } = {},
): FunctionComponent<Props> {
  if (!Given) return ownOr(name, Given, Default);
  const guarded = gameForFeature(game, `startPage's ${name}`);
  function WithGame(props: Props) {
    useLayoutEffect(() => (isPanel ? game.controls.hold() : undefined), []);
    return Given && <Given {...props} game={guarded} />;
  }
  return ownOr(name, WithGame, Default);
}

/** The game's own version of a piece of the HUD, or else the engine's. */
export function hudPiece<Name extends keyof HudData>(
  game: EngineGame,
  name: Name,
  Default: FunctionComponent<HudData[Name]>,
): FunctionComponent<HudData[Name]> {
  const pieces: { [Each in keyof HudData]?: Own<HudProps<Each>> } = game.page.hud;
  return ownPiece<HudData[Name]>(game, `hud.${name}`, pieces[name], Default, {
    isPanel: name === 'PlayerList',
  });
}
