/** Ticks in a second: 30. A hero takes one step for each input, and a client sends one input a tick. */
export const TICK_HZ = 30;
/** The length of one tick, or of one step of a hero, in seconds. */
export const STEP_SECONDS = 1 / TICK_HZ;
/** The length of one tick, or of one step of a hero, in milliseconds. */
export const STEP_MS = 1000 / TICK_HZ;

export const DEFAULT_PATCHES_PER_SECOND = 15;

/** Packets are a server's greatest cost, so in a crowded room ten go each way a second, whatever its own rate. */
export const ticksPerPatch = (room: { patchesPerSecond: number; profiles: { size: number } }): number =>
  room.profiles.size > 100 ? 3 : TICK_HZ / room.patchesPerSecond;

/** The steps that a hero may save up while their inputs are late, and so the most they take in one tick. */
export const BANKED_STEPS = 6;

/** How long the server keeps a hero in the room for a connection that has dropped. */
export const RECONNECT_SECONDS = 30;

/** How long a room stays open with nobody in it, so that a lone player who reloads finds it as it was. */
export const EMPTY_ROOM_SECONDS = 30;

/** Past this many unanswered inputs a client's hero waits, which bounds the burst that follows a stall. */
export const MOST_PENDING_INPUTS = 5 * TICK_HZ;

/** A client is sent no patch that has nothing new for it, but for one this often, which shows that the link is alive. */
export const KEEP_ALIVE_MS = 2000;

/**
 * How far a hero's own tick may be from the room's. A hero takes one step for each tick, so one who would fall further
 * behind is stepped with no input.
 */
export const TICK_WINDOW = { behind: 9, ahead: 4 };

/** A switch takes effect this long after it is set, so that clients hear of it before they predict that tick. */
export const SWITCH_DELAY_TICKS = 12;

/** A resting rider's client works out the ride for itself, and is sent the result only this often. */
export const RIDE_UPDATE_TICKS = 2 * TICK_HZ;
