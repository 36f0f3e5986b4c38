/** Ticks in a second: 30. A hero takes one step for each input, and a client sends one input a tick. */
export const TICK_HZ = 30;
/** The length of one tick, or of one step of a hero, in seconds. */
export const STEP_SECONDS = 1 / TICK_HZ;
/** The length of one tick, or of one step of a hero, in milliseconds. */
export const STEP_MS = 1000 / TICK_HZ;

/** Packets are a server's greatest cost, so in a crowded room ten go each way a second in place of fifteen. */
export const ticksPerPatch = (players: number): number => (players > 100 ? 3 : 2);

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
