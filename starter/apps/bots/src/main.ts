import { loadBotSetup, runCrew } from '@tidewake/bot-core';

await runCrew(await loadBotSetup(new URL('../../..', import.meta.url)));
