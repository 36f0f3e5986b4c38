import { PRIORITY, defineBot } from '@tidewake/bot-core';
import { eatRequest, food, nextFood } from './shared.ts';

export default defineBot(food, {
  setup(mind) {
    const { connection } = mind;
    const decide = () =>
      mind.oneAtATime(() => {
        const { life, health, maxHealth } = connection.hero;
        if (life !== 'alive' || health > maxHealth / 2) return undefined;
        const next = nextFood(connection.bag, connection.items);
        return next && connection.request(eatRequest, { uid: next.uid });
      });
    return { behaviours: [{ priority: PRIORITY.chore + 20, decide }] };
  },
});
