import { Room, ServerError, type Client, type MessageContext, type RoomException } from '@colyseus/core';
import {
  EMPTY_ISLAND_SECONDS,
  MOST_PENDING_INPUTS,
  TICK_HZ,
  ticksPerPatch,
  type IslandState,
} from '@tidewake/schema';
import { useCrowdEncoder } from '../colyseus/crowd-encoder.ts';
import { applyWorkarounds, limitSeatShares, queuedInput, stampNextPatch } from '../colyseus/index.ts';
import type { ServerPart } from '../parts/define-server.ts';
import { answerRequest } from '../realm/answer.ts';
import { MAX_REWIND_MS } from '../realm/pose-history.ts';
import { Realm, type Services } from '../realm/realm.ts';
import type { Admitted } from '../roster/admitted.ts';
import type { Moderator } from '../roster/moderator.ts';
import { Roster } from '../roster/roster.ts';
import { startSystems } from '../systems/index.ts';
import { dropNonFinite } from '../systems/movement/merge-inputs.ts';
import { seatsForOneAddress } from './seats.ts';
import { manageTraffic } from './traffic.ts';

export type IslandRoom = Room<{ state: IslandState }> & { realm: Realm; roster: Roster };

/** The room is wiring: it hands Colyseus's calls to the roster and the systems, and holds no rule of the game. */
export function defineIslandRoom(
  services: Services,
  parts: readonly ServerPart[],
  moderator: Moderator,
): new () => IslandRoom {
  const { contract, faults } = services;
  const QueuedInput = queuedInput(contract.HeroInput);

  return class extends Room<{ state: IslandState }> {
    override state = new contract.IslandState();
    override maxClients = services.data.world.capacity;
    override autoDispose = false;
    emptyTicks = 0;
    realm!: Realm;
    roster!: Roster;

    override onCreate(): void {
      const inputs = this.defineInput(QueuedInput, {
        bufferMaxSize: MOST_PENDING_INPUTS,
        sanitize: dropNonFinite,
      });
      const rewind = this.allowRewindState({ maxRewindMs: MAX_REWIND_MS });
      this.realm = new Realm(services, this.state, inputs, rewind);
      this.realm.systems = startSystems(this.realm, parts);
      this.roster = new Roster(this, this.realm);
      moderator.rosters.add(this.roster);

      for (const type of this.realm.requests.keys()) {
        this.onMessage(type, (client, payload: unknown, reply): unknown =>
          this.answer(client, type, payload, reply),
        );
      }
      applyWorkarounds(this, contract.HeroInput);
      manageTraffic(this);
      limitSeatShares(this, seatsForOneAddress(this.maxClients), ({ addressHash }: Admitted) => addressHash);
      useCrowdEncoder(this);

      this.setFixedTimestep(() => this.step(), TICK_HZ);
      this.patchRate = null;
      services.metrics.islands.inc();
    }

    override onJoin(client: Client, admitted: Admitted): Promise<void> {
      return this.roster.join(client, admitted);
    }

    override onDrop(client: Client): void {
      this.roster.hold(client);
    }

    override onReconnect(client: Client): void {
      this.roster.resume(client);
    }

    override onLeave(client: Client): Promise<void> {
      return this.roster.leave(client);
    }

    override onBeforeShutdown(): void {
      this.realm.closing = true;
      super.onBeforeShutdown();
    }

    override async onDispose(): Promise<void> {
      services.metrics.islands.dec();
      moderator.rosters.delete(this.roster);
      this.realm.patchSent();
      await this.roster.dispose();
      await Promise.allSettled(
        this.realm.systems.map(async ({ feature, running }) =>
          faults.run(feature, () => running.dispose?.()),
        ),
      );
    }

    override onUncaughtException(error: RoomException): void {
      // A join that was turned away is an answer, not a fault.
      if (!(error.cause instanceof ServerError)) faults.report(undefined, error.cause);
    }

    async answer(client: Client, type: string, payload: unknown, reply: MessageContext): Promise<void> {
      const player = this.roster.playerOf(client);
      const reason = player
        ? await answerRequest(this.realm, player, type, payload)
        : 'You have left the island.';
      if (reason !== undefined) reply.reject(reason);
    }

    step(): void {
      const stopTimer = services.metrics.tickSeconds.startTimer();
      this.realm.advance();
      for (const { feature, running } of this.realm.systems) {
        if (running.tick) faults.run(feature, () => running.tick?.());
        if (!running.tickPlayer) continue;
        for (const player of this.realm.players.values())
          faults.run(feature, () => running.tickPlayer?.(player));
      }
      if (this.realm.tick % ticksPerPatch(this.realm.players.size) === 0) this.publish();
      this.closeIfLongEmpty();
      stopTimer();
    }

    /** Colyseus does the closing, since it knows of the seats that are reserved for joins under way. */
    closeIfLongEmpty(): void {
      this.emptyTicks = this.clients.length + this.realm.players.size === 0 ? this.emptyTicks + 1 : 0;
      this.autoDispose = this.emptyTicks > EMPTY_ISLAND_SECONDS * TICK_HZ;
    }

    publish(): void {
      this.realm.callSystems('publish', (system) => system.publish?.());
      this.realm.history.record();
      stampNextPatch(this, this.realm.nowMs);
      this.broadcastPatch();
      this.realm.patchSent();
    }
  };
}
