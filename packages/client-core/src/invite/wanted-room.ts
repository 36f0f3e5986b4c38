import { signal } from '@preact/signals';
import { readRoomCode } from './read-room-code.ts';

const INVITE_PARAMETER = 'room';

/** What a tab remembers through a reload. A link that is opened afresh starts without it. */
interface TabState {
  /** A code, or 'new'. */
  room?: string | undefined;
  /** Set once the tab has played in that room. */
  access?: 'private' | 'public';
  /** The game's own invite that the tab has followed already. A portal repeats it after a reload. */
  usedInvite?: string | undefined;
}

const tab = signal<TabState>({});
let ownInvite: string | undefined;

/** Anything else is kept, for the join to say that there is no such room. In capitals, it cannot mean 'new'. */
const asRoomCode = (given: string): string => readRoomCode(given) ?? given.toUpperCase();

/** What `connect` takes for a player's choice, which is a code as they typed it, 'new', or null for quick play. */
export function roomFor(choice: string | null): string | undefined {
  if (choice === null) return undefined;
  return choice === 'new' ? choice : asRoomCode(choice);
}

/** Reads which room this page is for: that of an invite, or else the one that the tab had before a reload. */
export function findWantedRoom(gamesOwnInvite: string | undefined): void {
  ownInvite = gamesOwnInvite;
  // Chromium keeps the state when a tab opens the link that it is at already.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'navigate') history.replaceState(null, '');
  const remembered = (history.state ?? {}) as TabState;
  const invite = (ownInvite !== remembered.usedInvite && ownInvite) || inviteInAddress();
  tab.value = invite ? { room: asRoomCode(invite) } : remembered;
}

export const inviteInAddress = () => new URLSearchParams(location.search).get(INVITE_PARAMETER);

export function addressOfRoom(code: string): string {
  const address = new URL(location.pathname, location.href);
  address.searchParams.set(INVITE_PARAMETER, code);
  return address.href;
}

/** A code or 'new', which no other room may stand in for. Undefined is quick play. */
export const wantedRoom = (): string | undefined => (lastPublicRoom() ? undefined : tab.value.room);

export const isReturningToPrivateRoom = (): boolean => tab.value.access === 'private';

/** The room that quick play tries first, so that a reload keeps the player among the same people. */
export const lastPublicRoom = (): string | undefined =>
  tab.value.access === 'public' ? tab.value.room : undefined;

/** Sets the room of the next join: a code, 'new', or undefined for quick play. */
export const chooseRoom = (room: string | undefined): void => remember({ room });

export const stayInRoom = (room: string, isPrivate: boolean): void =>
  remember({ room, access: isPrivate ? 'private' : 'public' });

/** Call when the player leaves, or is at the first screen. A join by the room's code would get past its lock. */
export function forgetPublicRoom(): void {
  if (lastPublicRoom()) chooseRoom(undefined);
}

/** Uses up the invite, so that a bookmark names no room. */
function remember(state: TabState): void {
  tab.value = { ...state, usedInvite: ownInvite };
  const address = new URL(location.href);
  if (address.searchParams.has(INVITE_PARAMETER)) address.searchParams.delete(INVITE_PARAMETER);
  history.replaceState(tab.value, '', address);
}
