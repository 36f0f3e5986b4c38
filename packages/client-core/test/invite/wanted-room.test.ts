import { Ending } from '@tidewake/netcode';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { joinWantedRoom } from '../../src/invite/join-wanted-room.ts';
import { readOwnInvite } from '../../src/invite/own-invite.ts';
import { readRoomCode } from '../../src/invite/read-room-code.ts';
import {
  chooseRoom,
  findWantedRoom,
  forgetPublicRoom,
  stayInRoom,
  wantedRoom,
} from '../../src/invite/wanted-room.ts';

function open(query = '') {
  const history = {
    state: null,
    replaceState(state, _, address) {
      history.state = state;
      vi.stubGlobal('location', address);
    },
  };
  vi.stubGlobal('history', history);
  vi.stubGlobal('location', new URL(`https://example.com/game/${query}`));
  findWantedRoom(undefined);
}
const reload = (ownInvite?) => findWantedRoom(ownInvite);

beforeEach(() => open());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it.each([
  ' bcd fgh ',
  'BCD-FGH',
  'https://example.com/?lang=es&room=bcdfgh#top',
  'Come! https://example.com/?room=BCDFGH.',
  'https://portal.example/my-game/BCDFGH',
])('finds the code in "%s"', (typed) => expect(readRoomCode(typed)).toBe('BCDFGH'));

it.each(['', 'new', 'BCDFG', 'BCDFGHJ', 'https://example.com/'])('finds no code in "%s"', (typed) =>
  expect(readRoomCode(typed)).toBeUndefined(),
);

it('follows an invite, takes it out of the address, and keeps to the room through a reload', () => {
  open('?lang=es&room=bcdfgh');
  expect(wantedRoom()).toBe('BCDFGH');
  stayInRoom('BCDFGH', true);
  reload();
  expect([wantedRoom(), location.search]).toEqual(['BCDFGH', '?lang=es']);
});

it('opens no room for a link, and still opens the one that was chosen before a reload', () => {
  open('?room=new');
  expect(wantedRoom()).toBe('NEW');
  chooseRoom('new');
  reload();
  expect(wantedRoom()).toBe('new');
});

it("follows a game's own invite once, though the portal repeats it after a reload, and then a new one", () => {
  reload('BBBBBB');
  expect(wantedRoom()).toBe('BBBBBB');
  chooseRoom(undefined);
  reload('BBBBBB');
  expect(wantedRoom()).toBeUndefined();
  reload('CCCCCC');
  expect(wantedRoom()).toBe('CCCCCC');
});

it('lets another room stand in for a full public one, and none for a private one', async () => {
  const connect = async ({ room }) => (room ? Promise.reject(new Ending('full')) : 'any room');
  stayInRoom('BBBBBB', false);
  expect(await joinWantedRoom(async (asked) => asked)).toEqual({ room: 'BBBBBB', isQuickPlay: true });
  expect(await joinWantedRoom(connect)).toBe('any room');
  stayInRoom('BBBBBB', true);
  await expect(joinWantedRoom(connect)).rejects.toMatchObject({ reason: 'full' });
});

it.each([
  ['forgets a public room', false, undefined],
  ['remembers a private room', true, 'BBBBBB'],
])('%s that the player has left', async (_, isPrivate, asked) => {
  stayInRoom('BBBBBB', isPrivate);
  forgetPublicRoom();
  reload();
  expect(await joinWantedRoom(async ({ room }) => room)).toBe(asked);
});

it.each([
  ['throws', () => JSON.parse('')],
  ['never answers', () => new Promise(() => {})],
  ['gives an object', () => ({ room: 'a' })],
])('joins any room, and says why, if invite.room %s', async (_, room) => {
  vi.useFakeTimers();
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const [invite] = await Promise.all([readOwnInvite(room), vi.advanceTimersByTimeAsync(5000)]);
  expect(invite).toBeUndefined();
  expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('invite.room'), expect.any(Error));
});
