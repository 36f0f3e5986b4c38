export type { IslandRoom } from './matchmaker.ts';
