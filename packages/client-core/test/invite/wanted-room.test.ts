import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readOwnInvite, stayInRoom, wantedRoomId } from '../../src/invite/wanted-room.ts';

beforeEach(async () => {
  vi.useFakeTimers();
  const history = { state: null, replaceState: (state) => (history.state = state) };
  vi.stubGlobal('history', history);
  vi.stubGlobal('location', new URL('https://example.com/game/'));
  await readOwnInvite(() => undefined);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it("follows a game's own invite once, though the portal repeats it after a reload, and then a new one", async () => {
  await readOwnInvite(async () => 'full');
  expect(wantedRoomId()).toBe('full');
  stayInRoom('other');
  await readOwnInvite(() => 'full');
  expect(wantedRoomId()).toBe('other');
  await readOwnInvite(() => 'new');
  expect(wantedRoomId()).toBe('new');
});

it.each(['room', 'island'])('follows ?%s= in the address', (name) => {
  vi.stubGlobal('location', new URL(`https://example.com/game/?${name}=abc`));
  expect(wantedRoomId()).toBe('abc');
});

it.each([
  ['throws', () => JSON.parse('')],
  ['never answers', () => new Promise(() => {})],
  ['gives an object', () => ({ room: 'a' })],
])('joins any room, and says why, if invite.room %s', async (_, room) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await Promise.all([readOwnInvite(room), vi.advanceTimersByTimeAsync(5000)]);
  expect(wantedRoomId()).toBeUndefined();
  expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('invite.room'), expect.any(Error));
});
