// What the bot part of a feature builds with.
export { joinBot, runBot, type Bot, type BotOptions } from './bot.ts';
export { PRIORITY, nearestTo, oneAtATime, type Behaviour, type Plan } from './brain/behaviour.ts';
export { createBrain } from './brain/brain.ts';
export { defineBot, type BotPart, type Mind } from './brain/define-bot.ts';
export { isUpgrade } from './brain/dress.ts';
export { isWet } from './brain/legs.ts';
export { canReach, type Goal } from './brain/route.ts';
export { loadBotSetup } from './load-setup.ts';
export { runCrew } from './run-crew.ts';
