import { Refusal, parseRoomCode, text, type World } from '@tidewake/schema';
import type { Seat } from '@tidewake/schema/internal';
import type { ServerOptions } from '../cli/index.ts';
import type { Source } from '../http/index.ts';
import type { Admitted } from '../roster/admitted.ts';
import { readPlayState } from '../storage/play-state.ts';
import { readJoiningHero, readRoom } from '../storage/rooms.ts';
import type { Leases } from '../room/leases.ts';
import { createRateLimit } from './rate-limit.ts';
import { NoRoom, seatErrorFor } from '../roster/refusals.ts';
import { resumeTravel } from './resume-travel.ts';
import type { Seating } from './seating.ts';

const LIMIT_SECONDS = 600;

/** `wanted` is "new", a code as it was typed, or undefined for quick play. Rejects with a ServerError that is fit to show. */
export type ChooseRoom = (admitted: Admitted, wanted: string | undefined, source: Source) => Promise<Seat>;

/** Gives a player who has been admitted the room that they ask for, within their address's limits. */
export function createRoomChoice(
  world: World,
  options: Pick<ServerOptions, 'maxNewRooms' | 'maxWrongCodes'>,
  leases: Leases,
  seating: Seating,
): ChooseRoom {
  const newRooms = createRateLimit(
    { points: options.maxNewRooms, duration: LIMIT_SECONDS },
    text('Too many new rooms have come from your address. Try again in {seconds} s.'),
  );
  const wrongCodes = createRateLimit(
    { points: options.maxWrongCodes, duration: LIMIT_SECONDS },
    text('Too many wrong codes have come from your address. Try again in {seconds} s.'),
  );

  const choose: ChooseRoom = async (asking, wanted, source) => {
    const code = parseRoomCode(wanted ?? '');
    const { hero, room, saved } = await leases.query(async (transaction) => ({
      hero: await readJoiningHero(transaction, asking.keyHash),
      saved: await readPlayState(transaction, asking.keyHash),
      room: code === undefined ? undefined : await readRoom(transaction, code),
    }));
    const admitted = { ...asking, heroId: hero?.id, name: hero?.name ?? asking.name };

    const resumed = saved && (await resumeTravel(world, seating, admitted, saved, code ?? wanted));
    if (resumed) return resumed;
    if (wanted === undefined) {
      const lostRoomCode = (admitted.resuming && hero?.lastRoomCode) || undefined;
      return seating.quickPlay({ ...admitted, lostRoomCode });
    }
    if (wanted === 'new') {
      if (!world.privateRooms) throw new Refusal('This game has no private rooms.');
      await newRooms.count(source);
      return seating.inNewPrivateRoom(admitted);
    }
    if (!room || room.kind !== undefined) {
      await wrongCodes.count(source);
      throw new NoRoom();
    }
    // Past the limit, a right code is answered as a wrong one is, after the same work. Else guessing could go on.
    // A hero's own last room is no guess, so a household's mistakes never keep them from it.
    const isOwn = hero?.lastRoomCode === code;
    if (!isOwn) await wrongCodes.check(source);
    return seating.byCode(room, admitted, async () => {
      if (!isOwn) await newRooms.count(source);
    });
  };
  return (...args) => choose(...args).catch((error: unknown) => Promise.reject(seatErrorFor(error)));
}
