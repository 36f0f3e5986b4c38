import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '@tidewake/bot-core';
import { joinBot } from '@tidewake/bots';
import { startLink, until, type Link } from '@tidewake/e2e';
import type { Connection } from '@tidewake/netcode';
import { FIRST_MAP } from '@tidewake/schema';
import { belongingsOf, itemFaults } from './belongings.ts';
import { getHungry, pullLever } from './errands.ts';
import { joinGuest } from './guests.ts';
import { DUNGEON, YARD } from './maps.ts';
import type { Tally } from './tally.ts';

/** Long enough for a hero to come to rest, and for what they have picked up to be saved. */
const SETTLE_MS = 1000;
/** A travel over this link takes about as long, so a trouble can fall on any step of it. */
const TRAVEL_MS = 500;
/** More than a hero who stands still can find, so that a doubled stack shows. */
const APPLES = 9;
/** One bot in this many lives in the yard, among its movers. */
const YARD_EVERY = 5;
/** One bot in this many is a guest. */
const GUEST_EVERY = 3;
const ERRAND_EVERY_MS = { lever: 3000, meal: 30_000 };

export const TROUBLES = ['leave', 'cut', 'outage', 'takeover'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** Friends in a private room. Until the first of them has joined, `room` is `'new'`. */
export interface Party {
  room: string;
}

/** One bot behind a link of its own, to which things keep happening. Each thing gives the faults that it found. */
export class Soaker {
  busy = false;
  bot!: Bot;
  private readonly errandsDueMs = { lever: 0, meal: 0 };
  private unanswered: () => number = () => 0;

  private constructor(
    private readonly index: number,
    private readonly link: Link,
    private readonly tally: Tally,
    /** Undefined in quick play. */
    readonly party: Party | undefined,
  ) {}

  static async join(url: string, index: number, tally: Tally, party?: Party): Promise<Soaker> {
    const link = await startLink({ url, seed: index, roundTripMs: 60, jitterMs: 20 });
    const soaker = new Soaker(index, link, tally, party);
    await soaker.logIn();
    await soaker.bot.connection.command(`give apple ${APPLES}`);
    if (soaker.homeMap === YARD) await soaker.bot.connection.command(`map ${YARD}`);
    return soaker;
  }

  private get homeMap(): string {
    return this.index % YARD_EVERY === 0 ? YARD : FIRST_MAP;
  }

  frame(nowMs: number): void {
    const { bot, errandsDueMs: due } = this;
    if (this.busy) return bot.connection.update(nowMs);
    bot.update(nowMs);
    if (nowMs > due.lever && pullLever(bot.connection)) due.lever = nowMs + ERRAND_EVERY_MS.lever;
    if (nowMs > due.meal && getHungry(bot.connection)) due.meal = nowMs + ERRAND_EVERY_MS.meal;
  }

  standStill(): void {
    this.bot.connection.setIntent({ move: { x: 0, z: 0 }, dash: false, jump: false, attack: false });
  }

  /** The hero runs on meanwhile, and may pick up any number of things. */
  suffer(trouble: Trouble, awayMs: number): Promise<string[]> {
    return this.watchItems(`a ${trouble}`, Infinity, () => this.meet(trouble, awayMs));
  }

  /** Goes to the dungeon, or back from it. `trouble` strikes at the share `when` of the way. */
  travel(trouble: Trouble | undefined, when: number): Promise<string[]> {
    this.standStill();
    return this.watchItems(`a travel${trouble ? ` with a ${trouble}` : ''}`, 1, async () => {
      const { connection } = this.bot;
      const to = connection.mapId === DUNGEON ? this.homeMap : DUNGEON;
      const asked = connection.command(`map ${to}`);
      if (!trouble) return asked.then(() => until(() => connection.mapId === to, { what: `the map ${to}` }));
      asked.catch(() => {});
      await sleep(when * TRAVEL_MS);
      await this.meet(trouble, 0);
      return sleep(SETTLE_MS);
    });
  }

  /** Logs in again, to wherever the party is now. */
  followParty(): Promise<string[]> {
    this.standStill();
    return this.watchItems('a move to a new room', 1, () => this.meet('takeover', 0));
  }

  sitOut(restart: () => Promise<void>): Promise<string[]> {
    this.standStill();
    return this.watchItems('a restart', 1, () => this.rejoinAfter(restart));
  }

  async stop(): Promise<void> {
    await this.bot.connection.leave();
    await this.link.stop();
  }

  /** A busy bot decides nothing, and so eats and scraps nothing. */
  private async watchItems(what: string, mostFinds: number, work: () => Promise<unknown>): Promise<string[]> {
    this.busy = true;
    await sleep(SETTLE_MS);
    await until(() => this.unanswered() === 0);
    const before = belongingsOf(this.bot.connection);
    const faults = await work().then(
      () => itemFaults(before, belongingsOf(this.bot.connection), mostFinds),
      ({ message, cause }: Error) => [`failed: ${message} ${cause instanceof Error ? cause.message : ''}`],
    );
    this.busy = false;
    return faults.map((fault) => `${this.bot.connection.hero.name}, in ${what}, ${fault}`);
  }

  private async meet(trouble: Trouble, awayMs: number): Promise<void> {
    if (trouble === 'cut' || trouble === 'outage') {
      return this.rejoinAfter(async () => {
        const replug = this.link.unplug();
        await sleep(trouble === 'outage' ? awayMs : 0);
        replug();
      });
    }
    const { connection } = this.bot;
    if (trouble === 'leave') await connection.leave().then(() => sleep(awayMs));
    await this.logIn();
    await until(() => connection.status === 'ended');
  }

  private async rejoinAfter(drop: () => Promise<void>): Promise<void> {
    const { connection } = this.bot;
    const { room } = connection;
    await drop();
    await until(() => connection.room !== room && connection.status === 'online');
  }

  private async logIn(): Promise<void> {
    const { link, index, party } = this;
    const join = index % GUEST_EVERY === 0 ? joinGuest : joinBot;
    this.bot = await join({ url: link.url, index, ...(party && { room: party.room }) });
    if (party?.room === 'new') party.room = this.bot.connection.roomCode;
    this.tally.follow(this.bot.connection);
    this.unanswered = countRequests(this.bot.connection);
  }
}

/** Gives how many of a connection's requests are under way. One that changes the bag could be taken for a fault. */
function countRequests(connection: Connection): () => number {
  let count = 0;
  const request = connection.request.bind(connection);
  connection.request = (message, payload) => {
    count++;
    return request(message, payload).finally(() => count--);
  };
  return () => count;
}
