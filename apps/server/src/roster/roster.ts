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
import { Superseded, Unavailable, type Place, type StoredHero } from '../storage/index.ts';
import { placeOf, spawnPlayer } from './spawn.ts';
import { Takeovers } from './takeover.ts';

const SAVE_EVERY_MS = 3000;

/** Who is on the island: joining, taking over, dropping, coming back, leaving, and saving where they stood. */
export class Roster {
  private readonly sessions = new Map<string, Player>();
  private readonly holds = new Map<Player, Deferred<Client>>();
  /** Heroes who are claimed but not yet on the island, by id. */
  private readonly arrivals = new Map<string, { epoch: number; livePlace: Place | undefined }>();
  private readonly takeovers: Takeovers;

  constructor(
    private readonly room: Room,
    private readonly realm: Realm,
    private readonly tellSystems: (hook: 'join' | 'leave', player: Player) => void,
  ) {
    // Heroes who stand still are saved too: a refused save is how an island is sure to learn of a takeover.
    room.clock.setInterval(() => void this.save([...realm.players.values()]), SAVE_EVERY_MS);
    this.takeovers = new Takeovers(room.presence, (id, epoch) => this.letGo(id, epoch));
  }

  playerOf(client: Client): Player | undefined {
    return this.sessions.get(client.sessionId);
  }

  async join(client: Client, options: JoinOptions): Promise<void> {
    const stored = await this.claim(options);
    const { id, epoch } = stored;
    const takenOver = () => new ServerError(FAREWELL.takeover, new Superseded().message);
    if ((this.arrivals.get(id) ?? this.realm.players.get(id)?.stored ?? stored).epoch > epoch)
      throw takenOver();

    const arrival = { epoch, livePlace: this.letGo(id, epoch) };
    this.arrivals.set(id, arrival);
    arrival.livePlace ??= await this.takeovers.announce(stored);
    // An entry that is deleted and set again within one patch stays behind in views that do not get the new one.
    await this.realm.nextPatch();
    if (this.arrivals.get(id) !== arrival) throw takenOver();
    this.arrivals.delete(id);

    if (client.state === ClientState.LEAVING) return;
    this.add(client, spawnPlayer(this.realm, client, stored, arrival.livePlace));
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

  /** Ends this hero's stay, or their join, if its claim is older than `epoch`. Returns where they stood. */
  private letGo(id: string, epoch: number): Place | undefined {
    const arrival = this.arrivals.get(id);
    if (arrival && arrival.epoch < epoch) {
      this.arrivals.delete(id);
      return arrival.livePlace;
    }

    const player = this.realm.players.get(id);
    if (!player || player.stored.epoch >= epoch) return undefined;
    const hold = this.holds.get(player);
    // Read first: a system may move a hero who leaves, at a price that the old claim can no longer pay.
    const place = placeOf(player);
    this.remove(player);
    hold?.reject?.(false);
    player.client?.leave(closeCodeOf('takeover'));
    return place;
  }

  private async save(players: readonly Player[]): Promise<void> {
    const saves = players.map((player) => ({ hero: player.stored, place: placeOf(player) }));
    for (const { hero } of await this.realm.services.storage.savePlaces(saves))
      this.letGo(hero.id, hero.epoch + 1);
  }
}
