import { ClientState, ServerError, type Client, type Deferred, type Room } from '@colyseus/core';
import {
  DEFAULT_BODY,
  FAREWELL,
  RECONNECT_SECONDS,
  Refusal,
  closeCodeOf,
  type JoinOptions,
} from '@tidewake/schema';
import { starterItems } from '../gear/hero-gear.ts';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';
import { Superseded, Unavailable, type StoredHero } from '../storage/index.ts';
import { placeOf, spawnPlayer } from './spawn.ts';

const SAVE_EVERY_MS = 3000;
const CLAIMS_TOPIC = 'tidewake:claims';

/** Who is on the island: joining, taking over, dropping, coming back, leaving, and saving where they stood. */
export class Roster {
  private readonly sessions = new Map<string, Player>();
  private readonly holds = new Map<Player, Deferred<Client>>();

  constructor(
    private readonly room: Room,
    private readonly realm: Realm,
    private readonly tellSystems: (hook: 'join' | 'leave', player: Player) => void,
  ) {
    room.clock.setInterval(() => void this.save([...realm.players.values()]), SAVE_EVERY_MS);
    void room.presence.subscribe(CLAIMS_TOPIC, ({ id, epoch }: { id: string; epoch: number }) => {
      const player = realm.players.get(id);
      if (player && player.stored.epoch < epoch) this.evict(player);
    });
  }

  playerOf(client: Client): Player | undefined {
    return this.sessions.get(client.sessionId);
  }

  async join(client: Client, options: JoinOptions): Promise<void> {
    const stored = await this.claim(options);
    const { id, epoch } = stored;
    let { place } = stored;

    do {
      const earlier = this.realm.players.get(id);
      if (earlier && earlier.stored.epoch > epoch)
        throw new ServerError(FAREWELL.takeover, new Superseded().message);
      if (earlier) {
        place = placeOf(earlier);
        this.evict(earlier);
      }
      // An entry that is deleted and set again within one patch stays behind in views that do not get the new one.
      await this.realm.nextPatch();
    } while (this.realm.players.has(id));

    void this.room.presence.publish(CLAIMS_TOPIC, { id, epoch });
    if (client.state !== ClientState.LEAVING)
      this.add(client, spawnPlayer(this.realm, client, stored, place));
  }

  hold(client: Client): void {
    const player = this.playerOf(client);
    if (!player) return;
    player.client = undefined;
    const hold = this.room.allowReconnection(client, RECONNECT_SECONDS);
    this.holds.set(player, hold);
    // When it runs out, Colyseus calls onLeave.
    hold.catch(() => {});
  }

  resume(client: Client): void {
    const player = this.playerOf(client);
    if (!player) return client.leave(closeCodeOf('takeover'));
    player.client = client;
    client.view = undefined;
    this.holds.delete(player);
  }

  async leave(client: Client): Promise<void> {
    const player = this.playerOf(client);
    if (!player) return;
    this.remove(player);
    await Promise.all([this.save([player]), player.stored.settled()]);
  }

  async dispose(): Promise<void> {
    const players = [...this.realm.players.values()];
    for (const player of players) this.remove(player);
    await this.save(players);
  }

  private async claim({ body = DEFAULT_BODY, ...options }: JoinOptions): Promise<StoredHero> {
    const { storage, items } = this.realm.services;
    try {
      return await storage.claimHero({ ...options, body, starterItems: starterItems(items) });
    } catch (error) {
      if (error instanceof Unavailable) throw new ServerError(503, error.message);
      if (error instanceof Superseded) throw new ServerError(FAREWELL.takeover, error.message);
      throw error instanceof Refusal ? new ServerError(FAREWELL.refused, error.message) : error;
    }
  }

  private add(client: Client, player: Player): void {
    const { players, state, services } = this.realm;
    this.sessions.set(client.sessionId, player);
    players.set(player.id, player);
    state.profiles.set(player.id, player.profile);
    state.heroes.set(player.id, player.hero);
    state.own.set(player.id, player.own);
    services.metrics.players.inc();
    services.log.info({ hero: player.id, name: player.stored.name, island: this.room.roomId }, 'Joined');
    this.tellSystems('join', player);
  }

  private remove(player: Player): void {
    const { players, state, services } = this.realm;
    this.tellSystems('leave', player);
    for (const [sessionId, other] of this.sessions) if (other === player) this.sessions.delete(sessionId);
    this.holds.delete(player);
    players.delete(player.id);
    state.profiles.delete(player.id);
    state.heroes.delete(player.id);
    state.own.delete(player.id);
    services.metrics.players.dec();
    services.log.info({ hero: player.id, name: player.stored.name }, 'Left');
  }

  private evict(player: Player): void {
    const hold = this.holds.get(player);
    this.remove(player);
    hold?.reject?.(false);
    player.client?.leave(closeCodeOf('takeover'));
  }

  private async save(players: readonly Player[]): Promise<void> {
    const { storage, log } = this.realm.services;
    try {
      const saves = players.map((player) => ({ player, hero: player.stored, place: placeOf(player) }));
      for (const { player } of await storage.savePlaces(saves)) {
        if (this.realm.players.get(player.id) === player) this.evict(player);
      }
    } catch (error) {
      log.error({ err: error }, 'Positions could not be saved');
    }
  }
}
