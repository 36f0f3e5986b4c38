import type { Room } from '@colyseus/sdk';
import type { IslandState } from '@tidewake/schema';

export type IslandRoom = Room<unknown, IslandState>;
