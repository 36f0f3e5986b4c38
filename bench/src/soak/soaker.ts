import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '@tidewake/bot-core';
import { joinBot } from '@tidewake/bots';
import { startLink, until, type Link } from '@tidewake/e2e';
import type { Tally } from './tally.ts';

/** Long enough for whatever the bot has asked for to be answered. */
const SETTLE_MS = 1000;

export const TROUBLES = ['leave', 'cut', 'outage', 'takeover'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** One bot behind a link of its own, to which things keep happening. */
export class Soaker {
  busy = false;

  private constructor(
    private readonly index: number,
    private readonly link: Link,
    private readonly tally: Tally,
    public bot: Bot,
  ) {
    tally.follow(bot.connection);
  }

  static async join(url: string, index: number, tally: Tally): Promise<Soaker> {
    const link = await startLink({ url, seed: index, roundTripMs: 60, jitterMs: 20 });
    return new Soaker(index, link, tally, await joinBot({ url: link.url, index }));
  }

  frame(nowMs: number): void {
    if (this.busy) this.bot.connection.update(nowMs);
    else this.bot.update(nowMs);
  }

  /** Returns the items that the hero had before and has no longer. A pick-up may have added some. */
  async suffer(trouble: Trouble, awayMs: number): Promise<string[]> {
    this.busy = true;
    await sleep(SETTLE_MS);
    const { connection } = this.bot;
    const { room } = connection;
    const before = this.items();

    if (trouble === 'cut' || trouble === 'outage') {
      const replug = this.link.unplug();
      await sleep(trouble === 'outage' ? awayMs : 0);
      replug();
      await until(() => connection.room !== room && connection.status === 'online');
    } else {
      if (trouble === 'leave') await connection.leave().then(() => sleep(awayMs));
      this.bot = await joinBot({ url: this.link.url, index: this.index });
      this.tally.follow(this.bot.connection);
      await until(() => connection.status === 'ended');
    }

    const after = this.items();
    this.busy = false;
    return before.filter((item) => !after.includes(item));
  }

  async stop(): Promise<void> {
    await this.bot.connection.leave();
    await this.link.stop();
  }

  private items(): string[] {
    const { bag, hero } = this.bot.connection;
    return [
      // A bot may eat the last of a stack at any moment.
      ...bag.filter(({ count }) => count === undefined).map(({ uid }) => uid),
      ...Object.entries(hero.worn).map(([slot, item]) => `${slot}: ${item}`),
    ];
  }
}
