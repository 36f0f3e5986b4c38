// What the server part of a feature builds with.
export { defineServer, type Account } from './parts/define-server.ts';
export { perPlayer, type AppearanceChange, type Bonus, type Player } from './realm/public-player.ts';
export { perProcess, type Realm } from './realm/public-realm.ts';
export { moveToMap, snapHero } from './realm/snap.ts';
export type { RoomSwitches } from './realm/switches.ts';
export { sendToRoom, type RoomChoice } from './realm/send-to-room.ts';
export { refuseIfMuted } from './realm/moderation.ts';
export type { Departure, RespawnPlace, System } from './realm/public-system.ts';
export type { Migrations } from './storage/migrations/index.ts';
export { runOnce } from './storage/receipts.ts';
export { Superseded } from './storage/refusals.ts';
export type { Transaction } from './storage/tables.ts';
export type { JoinRequest, RoomAccess } from './realm/room-access.ts';
