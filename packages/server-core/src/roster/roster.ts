import { ClientState, CloseCode, Deferred, type Client, type Room } from '@colyseus/core';
import { text } from '@tidewake/schema';
import { CLOSE_CODES, RECONNECT_SECONDS, defaultBody, starterItemsOf } from '@tidewake/schema/internal';
import { itemTable } from '@tidewake/sim/internal';
import { starterItems } from '../realm/hero-gear.ts';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { moverOf } from '../realm/riding.ts';
import { applyModeration } from '../realm/moderation.ts';
import type { Departure } from '../realm/public-system.ts';
import { reportSnap } from '../realm/snap.ts';
import { Superseded, isResumable, type ModerationStatus, type StoredHero } from '../storage/index.ts';
import { joinErrorFor, type Admitted } from './admitted.ts';
import { Departures, type RoomFinder } from './departures.ts';
import { snapshotOf, type Snapshot } from './snapshot.ts';
import { loadClaim, spawnPlayer } from './spawn.ts';
import { HANDOVER_MS, Takeovers } from './takeover.ts';

/** Who is in the room: joining, taking over, dropping, coming back, leaving, and saving their play state. */
export class Roster {
  private readonly sessions = new Map<string, EnginePlayer>();
  private readonly holds = new Map<EnginePlayer, Deferred<Client>>();
  private readonly heldUntilMs = new WeakMap<EnginePlayer, number>();
  private readonly admissions = new WeakMap<StoredHero, Admitted>();
  private readonly takeovers: Takeovers;
  private readonly departures: Departures;

  constructor(
    private readonly room: Room,
    private readonly realm: EngineRealm,
    rooms: RoomFinder,
    /** Undefined in a main room. */
    private readonly kindRoomKey: string | undefined,
  ) {
    this.takeovers = new Takeovers(room.presence, ({ id, epoch }) => this.letGo(id, epoch));
    realm.travel = this.departures = new Departures(realm, rooms, {
      admissionOf: ({ stored }) => this.admissions.get(stored)!,
      heldUntilMs: (player) => this.heldUntilMs.get(player),
      depart: (player, edit) => this.endSession(player, 'travel', edit),
    });
  }

  playerOf(client: Client): EnginePlayer | undefined {
    return this.sessions.get(client.sessionId);
  }

  async join(client: Client, admitted: Admitted): Promise<void> {
    const { body: chosen, ...claim } = admitted;
    const { storage, data } = this.realm.services;
    const body = chosen ?? defaultBody(data.items);
    const starters = itemTable(starterItemsOf(data.items.items, body.base));
    try {
      const roomId = this.room.roomId;
      const stored = await storage.claimHero({
        ...claim,
        roomId,
        kindRoomKey: this.kindRoomKey,
        body,
        starterItems: starterItems(starters),
      });
      this.admissions.set(stored, admitted);
      const player = this.realm.players.get(stored.id);
      if (player) this.takeOver(player, client, stored);
      else await this.bringIn(client, stored);
    } catch (error) {
      throw joinErrorFor(error);
    }
    // Only this claim can save the hero now, so one whose client has gone meanwhile still had to be brought in.
    if (client.state !== ClientState.LEAVING) return;
    this.holdIfResuming(client);
    await this.leave(client);
  }

  hold(client: Client): void {
    const player = this.playerOf(client);
    if (!player) return;
    this.noteDrop(player);
    const hold = this.room.allowReconnection(client, RECONNECT_SECONDS);
    // When it runs out, Colyseus calls onLeave.
    hold.catch(() => {});
    if (hold instanceof Deferred) this.holds.set(player, hold);
    else this.holdIfResuming(client);
  }

  resume(client: Client): void {
    const player = this.playerOf(client);
    if (!player) return client.leave(CLOSE_CODES.takeover);
    player.client = client;
    this.departures.greet(client);
    client.view = undefined;
    this.holds.delete(player);
  }

  async leave(client: Client): Promise<void> {
    const player = this.playerOf(client);
    if (player) await this.endSession(player, this.realm.closing ? 'shutdown' : 'left');
  }

  claims(): StoredHero[] {
    return Array.from(this.realm.players.values(), ({ stored }) => stored);
  }

  /** Carries out what an operator has decided about the hero of one of `claims`. */
  enforce(claim: StoredHero, status: ModerationStatus): void {
    const player = this.realm.players.get(claim.id);
    if (player?.stored !== claim) return;
    if (status.barred ?? status.kicked) void this.endSession(player, 'removed');
    else applyModeration(this.realm, player, status);
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.realm.players.values()].map((player) => this.endSession(player, 'shutdown')));
  }

  /**
   * Colyseus holds no seat for a client that is lost before it has been greeted. For one that was travelling or
   * rejoining, that is a drop and not a logout, so the hero waits here for it to join again.
   */
  private holdIfResuming(client: Client): void {
    const player = this.playerOf(client);
    if (!player || this.realm.closing || !this.admissions.get(player.stored)!.resuming) return;
    const { stored } = player;
    this.unseat(player);
    this.noteDrop(player);
    this.realm.after(RECONNECT_SECONDS, async () => {
      if (this.realm.players.get(stored.id)?.stored === stored) await this.endSession(player, 'left');
    });
  }

  private noteDrop(player: EnginePlayer): void {
    player.client = undefined;
    this.heldUntilMs.set(player, Date.now() + RECONNECT_SECONDS * 1000);
  }

  /** The hero never leaves the room: only their connection and their claim change. */
  private takeOver(player: EnginePlayer, client: Client, stored: StoredHero): void {
    if (player.stored.epoch > stored.epoch) throw new Superseded();
    this.dismissClient(player, 'takeover');
    Object.assign(player, loadClaim(this.realm, stored, player));
    this.realm.appearances.show(player);
    this.seat(player, client);
    this.takeovers.announce(stored);
    this.realm.systems.call('dressed', player);
  }

  private bringIn(client: Client, stored: StoredHero): Promise<void> {
    // An entry that is deleted and set again within one patch stays behind in views that do not get the new one.
    return this.takeovers.fetch(stored, this.realm.nextPatch(), (handedOver) => {
      const { player, arrival } = spawnPlayer(this.realm, stored, handedOver);
      this.seat(player, client);
      this.add(player);
      if (arrival) this.realm.systems.call('crossed', player);
      if (arrival?.snapReason) reportSnap(this.realm, player, arrival.snapReason);
      if (this.wasTurnedBack(stored))
        this.realm.notify(player, text('You could not go back into that room.'));
    });
  }

  /** Whether a client that came back by itself, in mid-session, has been seated outside the room that the hero was in. */
  private wasTurnedBack(stored: StoredHero): boolean {
    const { playState } = stored;
    const { resuming, lostRoomCode, roomCode } = this.admissions.get(stored)!;
    if (lostRoomCode !== undefined && lostRoomCode !== roomCode) return true;
    const wasInside = playState?.kindRoom !== undefined && isResumable(playState);
    return wasInside && this.kindRoomKey === undefined && resuming;
  }

  private seat(player: EnginePlayer, client: Client): void {
    this.sessions.set(client.sessionId, player);
    this.departures.greet(client);
    player.client = client;
  }

  private unseat(player: EnginePlayer): void {
    for (const [sessionId, other] of this.sessions) if (other === player) this.sessions.delete(sessionId);
    this.holds.delete(player);
    player.client = undefined;
  }

  /**
   * Ends a connection, live or held, that has lost its hero. One that an operator removes is only dropped, since a
   * close frame has no room for a reason. It asks to rejoin, as a held one will, and the refusal tells it why. A
   * traveller's stays open, to be given their seat.
   */
  private dismissClient(player: EnginePlayer, why: 'takeover' | 'removed' | 'travel'): void {
    const { client } = player;
    const hold = this.holds.get(player);
    this.unseat(player);
    hold?.reject?.(false);
    if (why !== 'travel') client?.leave(why === 'takeover' ? CLOSE_CODES.takeover : CloseCode.GOING_AWAY);
  }

  private add(player: EnginePlayer): void {
    const { players, state, services } = this.realm;
    players.set(player.id, player);
    state.profiles.set(player.id, player.profile);
    state.heroes.set(player.id, player.hero);
    state.own.set(player.id, player.own);
    services.metrics.players.inc();
    services.log.info({ hero: player.id, name: player.stored.name, room: this.room.roomId }, 'Joined');
    this.realm.history.followRider(player.motion, () => {
      const mover = moverOf(this.realm, player.motion);
      return mover && { mover, tick: player.tick };
    });
    this.realm.systems.call('join', player);
  }

  /** Returns the hero as the systems have left them. */
  private remove(player: EnginePlayer, why: Departure): Snapshot {
    const { players, state, services } = this.realm;
    this.realm.systems.call('leave', player, why);
    this.realm.history.forget(player.motion);
    if (why === 'takeover' || why === 'removed' || why === 'travel') this.dismissClient(player, why);
    else this.unseat(player);
    players.delete(player.id);
    state.profiles.delete(player.id);
    state.heroes.delete(player.id);
    state.own.delete(player.id);
    services.metrics.players.dec();
    services.log.info({ hero: player.id, name: player.stored.name, why }, 'Left');
    return snapshotOf(this.realm, player, why);
  }

  private async endSession(
    player: EnginePlayer,
    why: Departure,
    edit?: (snapshot: Snapshot) => void,
  ): Promise<void> {
    const { stored } = player;
    const snapshot = this.remove(player, why);
    edit?.(snapshot);
    const forget = this.takeovers.keep(stored, snapshot);
    const saving = this.realm.services.storage.savePlaces([{ hero: stored, ...snapshot }]);
    const [refused] = await Promise.all([saving, stored.settled()]);
    if (refused.length > 0) this.room.clock.setTimeout(forget, HANDOVER_MS);
    else forget();
  }

  private letGo(id: string, epoch: number): Snapshot | undefined {
    const player = this.realm.players.get(id);
    return player && player.stored.epoch < epoch ? this.remove(player, 'takeover') : undefined;
  }

  /** Heroes who stand still are saved too: a refused save is how a room is sure to learn of a takeover. */
  async saveEveryone(): Promise<void> {
    const { players, services } = this.realm;
    const saves = Array.from(players.values(), (player) => ({
      hero: player.stored,
      ...snapshotOf(this.realm, player),
    }));
    // The new claim's notice may be on its way, and the hero must be here to be handed over.
    for (const { hero } of await services.storage.savePlaces(saves))
      this.room.clock.setTimeout(() => this.letGo(hero.id, hero.epoch + 1), HANDOVER_MS);
  }
}
