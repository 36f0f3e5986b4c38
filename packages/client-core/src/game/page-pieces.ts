import type { HeroView } from '@tidewake/netcode';
import type { Stick } from '../input/devices/thumbs.ts';
import type { Own } from '../ui/own-or.tsx';
import type { ToastProps } from '../ui/toast.ts';

/** What each piece of the HUD is handed, by its name. All but `Toast` also get `game`. Texts are translated already. */
export interface HudData {
  /** At the top left. */
  Health: { name: string; health: number; maxHealth: number };
  /** At the top right. `pingMs` is undefined while it is not known. */
  Ping: { pingMs: number | undefined; isOffline: boolean };
  /** At the top right. It goes with `PlayerList`. */
  PlayersButton: { count: number; isPrivateRoom: boolean; open(this: void): void };
  /** Drawn while the list is open. Put it in a `Panel`. */
  PlayerList: {
    /** Sorted by name. `actions` are the features' buttons for that player. */
    players: readonly {
      id: string;
      name: string;
      isYou: boolean;
      actions: readonly { label: string; run(this: void): void }[];
    }[];
    /** Undefined in a game with no invites. */
    makeInviteLink: (() => Promise<string>) | undefined;
    close(this: void): void;
  };
  /** The prompt while your hero is down or dead. */
  Fallen: { life: 'downed' | 'dead'; secondsLeft: number; helpedFrac: number; canBeHelped: boolean };
  /** The prompt while a downed hero is near. `helpingFrac` is undefined until you stand beside them. */
  FallenFriend: { name: string; helpingFrac: number | undefined };
  /** The prompt while the link is lost, or is there but `isStalled`. */
  ConnectionWarning: { isStalled: boolean };
  /** The prompt while the next map downloads. */
  MapLoading: object;
  /** The player's keys: at the bottom, or on a small screen as a prompt. */
  ControlsHint: { keys: readonly { action: string; label: string; does: string }[] };
  /** Drawn while a click would capture the mouse. */
  LookHint: object;
  /** Over the whole of a touch screen. It only draws: the sticks work without it. */
  TouchSticks: {
    /** Each has a `thumb` while one is on it, in CSS pixels. */
    sticks: readonly { title: string; side: 'left' | 'right'; thumb: Stick | undefined }[];
    /** How far from its centre a stick is fully pushed. */
    reachPixels: number;
  };
  /** At the bottom right of a touch screen, the main one first. Spread each one's `attributes` on a `<button>`. */
  TouchButtons: {
    buttons: readonly {
      action: string;
      title: string;
      picture: string;
      attributes: {
        'data-aims': string | undefined;
        tabIndex: number;
        style: { touchAction: string };
        onPointerDown(event: PointerEvent & { currentTarget: Element }): void;
        onPointerUp(): void;
        onPointerCancel(): void;
      };
    }[];
  };
  /** Over each hero's head. It is drawn again when a prop changes, or a signal that it reads. */
  NameTag: Pick<HeroView, 'name' | 'life' | 'health' | 'maxHealth'> & {
    heroId: string;
    isYou: boolean;
    secondsLeft: number;
    helpedFrac: number;
  };
  /** At the top right, in a game with items. `keyLabel` is '' on a touch screen. */
  BagButton: { keyLabel: string; open(this: void): void };
  /** At the top right, in a game with several cameras. */
  CameraButton: { title: string; chooseNext(this: void): void };
  /** At the top right. It goes with `Menu`. */
  MenuButton: { open(this: void): void };
}

/** How players invite each other, where the page's own address will not do. */
export interface Invites {
  /** Makes the link that leads to the room with this code. */
  link?(this: void, code: string): string | Promise<string>;
  /** The code of the room that this page was invited to, if any. Asked once, and waited for for 5 s at most. */
  room?(this: void): string | null | undefined | Promise<string | null | undefined>;
}

/** A game's own pieces, where `Shared` is what all are handed. */
export interface PagePieces<Shared> {
  hud: { [Name in keyof HudData]?: Own<HudData[Name] & Shared> } & { Toast?: Own<ToastProps> };
  Menu?: Own<
    { close(this: void): void; changeRoom(this: void, room: string | null): Promise<void> } & Shared
  >;
  invite?: Invites | null | undefined;
}
