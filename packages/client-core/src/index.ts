// What the client part of a feature starts from. The rest of its kit is in `public/`.
export { loadStringSet, saveStringSet } from './browser-storage/string-set.ts';
export { defineClient, type ClientHooks, type MapHooks } from './game/define-client.ts';
export type { Frame, Game } from './game/game.ts';
export { URGENCY, type Prompt } from './game/prompts.ts';
export type { ItemAction, ItemStat, MenuAction, PlayerAction } from './game/registries.ts';
export { t, tRich } from './text/index.ts';
