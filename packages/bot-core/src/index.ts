export { joinBot, runBot, type Bot, type BotOptions, type BotSetup } from './bot.ts';
export { nearestTo, oneAtATime, PRIORITY, type Behaviour, type Plan } from './brain/behaviour.ts';
export { createBrain, type Brain } from './brain/brain.ts';
export { defineBot, type BotPart, type Mind } from './brain/define-bot.ts';
export { isUpgrade } from './brain/dress.ts';
export { isWet, Legs } from './brain/legs.ts';
export { botIdentity } from './identity.ts';
export { loadBotSetup } from './load-setup.ts';
export { runCrew } from './run-crew.ts';
