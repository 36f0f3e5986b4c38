// What the client part of a feature starts from. The kit is in the folders beside this, such as `/ui` and `/effects`.
export { defineClient, type ClientHooks, type ClientPart, type MapHooks } from './game/define-client.ts';
export type { Frame, Game } from './game/game.ts';
export { URGENCY, mostUrgent, type Prompt } from './game/prompts.ts';
export type { ItemAction, ItemStat, MenuAction, PlayerAction } from './game/registries.ts';
export type { Registry } from './ui/registry.ts';
