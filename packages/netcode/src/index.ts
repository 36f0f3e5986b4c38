// A client without a screen.
export { connect, type ConnectOptions } from './connect.ts';
export type { Connection } from './connection.ts';
export { readGuestName, renameGuest } from './guest.ts';
export type { HeroView } from './heroes/hero-view.ts';
export type { EntityView } from './interpolation/tracker.ts';
export { Ending } from './link/ending.ts';
export type { Intent } from './prediction/intent.ts';
export type { SwitchView } from './switches.ts';
