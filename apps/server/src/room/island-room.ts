import { Room, type AuthContext, type Client, type MessageContext, type RoomException } from '@colyseus/core';
import {
  BANKED_STEPS,
  EMPTY_ISLAND_SECONDS,
  IslandState,
  MAX_PLAYERS,
  ticksPerPatch,
  TICK_HZ,
  type JoinOptions,
} from '@tidewake/schema';
import { createAdmission } from '../guards/admission.ts';
import { createFaultLog } from '../guards/faults.ts';
import { guardRoom } from '../guards/room-guards.ts';
import { useCrowdEncoder } from '../interest/crowd-encoder.ts';
import { QueuedInput, dropNonFinite } from '../movement/queued-input.ts';
import { Roster } from '../roster/roster.ts';
import { answerRequest } from './answer.ts';
import { Realm, type Services } from './realm.ts';
import type { System } from './system.ts';
import { SYSTEMS } from './systems.ts';

/** Covers the longest interpolation delay on a round trip of 300 ms. */
const MAX_REWIND_MS = 600;

export type IslandRoom = InstanceType<ReturnType<typeof defineIslandRoom>>;

/** The room is wiring: it hands Colyseus's calls to the roster and the systems, and holds no rule of the game. */
export function defineIslandRoom(services: Services) {
  const admit = createAdmission(services);
  const faults = createFaultLog(services.log);

  return class extends Room<{ state: IslandState }> {
    override state = new IslandState();
    override maxClients = MAX_PLAYERS;
    override autoDispose = false;
    emptyTicks = 0;
    realm!: Realm;
    roster!: Roster;
    systems: System[] = [];

    static override onAuth(_token: string, options: unknown, context: AuthContext): Promise<JoinOptions> {
      return admit(options, context);
    }

    override onCreate(): void {
      const inputs = this.defineInput(QueuedInput, { bufferMaxSize: BANKED_STEPS, sanitize: dropNonFinite });
      const rewind = this.allowRewindState({ maxRewindMs: MAX_REWIND_MS });
      this.realm = new Realm(services, this.state, inputs, rewind);
      this.systems = SYSTEMS.map((create) => create(this.realm));
      this.roster = new Roster(this, this.realm, (hook) => {
        for (const system of this.systems) faults.contain(() => hook(system));
      });

      for (const type of this.realm.requests.keys()) {
        this.onMessage(type, (client, payload: unknown, reply): unknown =>
          this.answer(client, type, payload, reply),
        );
      }
      guardRoom(this);
      useCrowdEncoder(this);

      this.setFixedTimestep(() => this.step(), TICK_HZ);
      this.patchRate = null;
      services.metrics.islands.inc();
    }

    override onJoin(client: Client, _options: unknown, admitted: JoinOptions): Promise<void> {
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
      this.realm.patchSent();
      await this.roster.dispose();
      for (const system of this.systems) await system.dispose?.();
    }

    override onUncaughtException(error: RoomException): void {
      faults.report(error.cause);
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
      for (const system of this.systems) {
        faults.contain(() => system.tick?.());
        if (!system.tickPlayer) continue;
        for (const player of this.realm.players.values()) faults.contain(() => system.tickPlayer?.(player));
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
      for (const system of this.systems) faults.contain(() => system.publish?.());
      // Timers fire unevenly. Stamped with the time of its tick instead, a patch says exactly when its poses held.
      this.clock.elapsedTime = Math.round(this.realm.nowMs);
      this.broadcastPatch();
      this.realm.patchSent();
    }
  };
}
