export { joinBot, runBot, type Bot, type BotOptions } from './bot.ts';
export { createBrain, type Brain } from './brain/brain.ts';
export { Legs } from './brain/legs.ts';
export { botIdentity } from './identity.ts';
