// What the bot part of a feature builds with.
export { joinBot, runBot, type Bot, type BotOptions } from './bot.ts';
export { PRIORITY, nearestTo, type Behaviour, type Plan } from './brain/behaviour.ts';
export { createBrain } from './brain/brain.ts';
export { defineBot, type Mind } from './brain/define-bot.ts';
export { isWet } from './brain/legs.ts';
export { canReach, isShutOff } from './brain/route.ts';
export { loadBotSetup } from './load-setup.ts';
export { runCrew } from './run-crew.ts';
