// What the server part of a feature builds with.
export type { Log } from './observe/index.ts';
export { defineServer, type Account, type ServerPart } from './parts/define-server.ts';
export { perPlayer, type Player } from './realm/player.ts';
export { perProcess, type Realm } from './realm/realm.ts';
export { moveToMap, snapHero } from './realm/snap.ts';
export { refuseIfMuted } from './realm/standing.ts';
export type { Departure, System } from './realm/system.ts';
export { NotSaved, Superseded, runOnce, type Migrations, type Transaction } from './storage/index.ts';
