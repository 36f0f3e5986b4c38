import { pixelsPerUnit, type Lens } from '@tidewake/camera-core';
import type { FeatureModules } from '@tidewake/schema/internal';
import * as z from 'zod';
import type { EngineGame } from '../game/game.ts';
import type { MenuProps } from '../game/own-pieces.tsx';
import type { Invites } from '../game/page-pieces.ts';
import type { FirstScreenProps } from '../picker/index.ts';
import type { OwnScreens } from '../screens/index.ts';
import type { Own } from '../ui/own-or.tsx';

/** What `startPage` takes. For a piece of the page, a component replaces the engine's, and null leaves it out. */
export interface PageEntry extends OwnScreens {
  /** Each feature's `shared` and `client` modules. */
  features: FeatureModules;
  /** The game's own first screen, in place of the hero picker. */
  FirstScreen?: Own<FirstScreenProps>;
  /** Pieces of the HUD, by name. */
  hud?: EngineGame['page']['hud'];
  /** Without a menu, its key and button go too. */
  Menu?: Own<MenuProps>;
  /** The cameras' pixel size and field of view. */
  lens?: Partial<Lens>;
  /** Null is for a game with no invite links. */
  invite?: Invites | null;
}

/** An object that refuses other keys, and says which it has. */
const only = <Type>(shape: Record<keyof NonNullable<Type>, z.ZodType>) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `Unknown key "${issue.keys.join('", "')}". The keys are ${Object.keys(shape).join(', ')}`
        : undefined,
  });

const aFunction = (error: string) => z.custom((value) => typeof value === 'function', error).optional();
const piece = aFunction('Must be a component, or null to leave it out').nullable();
const callback = aFunction('Must be a function');
const number = z.number().optional();

const pageEntry = only<PageEntry>({
  features: z.looseObject({}),
  TitleArt: piece,
  FirstScreen: piece,
  Loading: piece,
  ErrorPage: piece,
  Menu: piece,
  hud: only<PageEntry['hud']>({
    Health: piece,
    Ping: piece,
    PlayersButton: piece,
    PlayerList: piece,
    Fallen: piece,
    FallenFriend: piece,
    ConnectionWarning: piece,
    MapLoading: piece,
    ControlsHint: piece,
    LookHint: piece,
    TouchSticks: piece,
    TouchButtons: piece,
    Toast: piece,
    NameTag: piece,
    BagButton: piece,
    CameraButton: piece,
    MenuButton: piece,
  }).optional(),
  lens: only<Lens>({
    artPixelsPerUnit: number,
    scaleDivisor: number,
    shear: number,
    fovY: number,
    near: number,
    far: number,
  }).optional(),
  invite: only<Invites>({ link: callback, room: callback }).nullish(),
});

/** Throws an error that names each mistake. Vite does not check types, so the page has to. */
export function checkPageEntry(entry: PageEntry): void {
  const { error } = pageEntry.safeParse(entry);
  if (error) throw new TypeError(`startPage cannot use its options.\n${z.prettifyError(error)}`);
  // It throws for a lens that no camera could work with, which the rig would only do after a join.
  pixelsPerUnit({ width: 1, height: 1 }, entry.lens);
}
