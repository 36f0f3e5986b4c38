import { defineBot } from '@tidewake/bot-core';
import { gather } from './bot/gather.ts';
import { tidyBag } from './bot/tidy-bag.ts';
import { salvage } from './shared.ts';

export default defineBot(salvage, {
  setup(mind) {
    mind.rateItem = (item) => salvage.itemOf(item).value;
    return { behaviours: [tidyBag(mind), gather(mind)] };
  },
});
