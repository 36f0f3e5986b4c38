import { text, type GameEvent } from '@tidewake/schema';
import { runOnce, type Player, type Realm, type Transaction } from '@tidewake/server-core';
import { ownedItem, removeItem } from '@tidewake/sim';
import { salvage, salvageEvent } from '../shared.ts';
import { scrapValue } from '../shared/scrap.ts';
import { changeBalance, readBalance, type Balance } from './ledger.ts';

type Entry = Awaited<ReturnType<typeof changeBalance>>;

export interface PurseEvents {
  /** A deposit is being written. Writes passed to `also` commit with it or not at all. */
  banking: GameEvent<[amount: number, also: (write: (transaction: Transaction) => Promise<void>) => void]>;
  banked: GameEvent<[player: Player]>;
}

/** One hero's salvage. Every change is stored before anyone sees it, and rejects with a Refusal if it is not. */
export class Purse {
  /** What the owner is sent. Until the database has answered, it is what came with the hero's stay. */
  readonly shown: Balance;

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly events: PurseEvents,
  ) {
    this.shown = salvage.ownOf(player.own);
  }

  async load(transaction: Transaction): Promise<void> {
    Object.assign(this.shown, await readBalance(transaction, this.player.id));
  }

  /** What `also` writes is committed with the gain, or not at all. */
  async gain(amount: number, also: (transaction: Transaction) => Promise<void>): Promise<void> {
    const { stored, id } = this.player;
    const entry = await stored.write(async (transaction) => {
      await also(transaction);
      return changeBalance(transaction, id, plus(amount));
    });
    this.show(entry);
  }

  /**
   * Resolves with what was lost, which is rounded down. It is lost once for each `id`, even if the database fails
   * now and the hero leaves before it is back.
   */
  async lose(frac: number, id: string): Promise<number> {
    const { realm, player } = this;
    const { stored } = player;
    const toll = (from: Balance) => plus(-Math.floor(from.carried * frac))(from);
    const { lost, balance } = await stored.insist(
      async (transaction) => ({
        lost: await runOnce(transaction, stored, id, async () => {
          const { before, after } = await changeBalance(transaction, stored.id, toll);
          return before.carried - after.carried;
        }),
        balance: await readBalance(transaction, stored.id),
      }),
      () => realm.notify(player, text('The server cannot save your salvage right now. It will keep trying.')),
    );
    Object.assign(this.shown, balance);
    return lost;
  }

  async bank(): Promise<void> {
    const { events, player } = this;
    const entry = await player.stored.write(async (transaction) => {
      const written = await changeBalance(transaction, player.id, ({ carried, banked }) => ({
        carried: 0,
        banked: banked + carried,
      }));
      const writes: ((transaction: Transaction) => Promise<void>)[] = [];
      events.banking.emit(written.before.carried, (write) => writes.push(write));
      for (const write of writes) await write(transaction);
      return written;
    });
    this.show(entry);
    events.banked.emit(player);
  }

  async scrap(uid: string, count: number): Promise<void> {
    let entry!: Entry;
    await this.player.gear.change(async (inventory, transaction) => {
      const without = removeItem(inventory, uid, count);
      const owned = ownedItem(inventory, uid);
      const value = count * scrapValue(owned, this.realm.services.items.get(owned.item)!);
      entry = await changeBalance(transaction, this.player.id, plus(value));
      return without;
    });
    this.show(entry);
  }

  private show({ before, after }: Entry): void {
    Object.assign(this.shown, after);
    const gained = after.carried - before.carried;
    if (gained === 0) return;
    const change = gained > 0 ? 'gained' : 'banked';
    this.realm.tell(this.player, salvageEvent, { change, amount: Math.abs(gained) });
  }
}

const plus =
  (amount: number) =>
  ({ carried, banked }: Balance): Balance => ({
    carried: carried + amount,
    banked,
  });
