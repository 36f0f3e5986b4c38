import { Room, ServerError, type Client, type MessageContext, type RoomException } from '@colyseus/core';
import { TICK_HZ } from '@tidewake/schema';
import { HAS_LEFT, MOST_PENDING_INPUTS, type RoomState } from '@tidewake/schema/internal';
import { useCrowdEncoder } from '../colyseus/crowd-encoder.ts';
import {
  acceptBundles,
  applyWorkarounds,
  cancelReservations,
  guardState,
  queuedInput,
  skipEmptyPatches,
} from '../colyseus/index.ts';
import type { Leases, Opening } from './leases.ts';
import type { ServerPart } from '../parts/define-server.ts';
import { answerRequest, type Answer } from '../realm/answer.ts';
import { EngineRealm, type Services } from '../realm/realm.ts';
import type { Admitted } from '../roster/admitted.ts';
import type { RoomFinder } from '../roster/departures.ts';
import type { Moderator } from '../roster/moderator.ts';
import { Roster } from '../roster/roster.ts';
import type { RoomRecord } from '../storage/rooms.ts';
import { startSystems } from '../systems/index.ts';
import { dropNonFinite } from '../systems/movement/merge-inputs.ts';
import { Gate, type SeatAnswer, type SeatHolder, type Way } from './gate.ts';
import { RequestQueue } from './request-queue.ts';
import { RoomLoop } from './room-loop.ts';
import type { Ticker } from './ticker.ts';
import { limitTraffic } from './traffic.ts';

export type GameRoom = Room<{ state: RoomState }> & {
  realm: EngineRealm;
  roster: Roster;
  record: RoomRecord;
  requestSeat: Gate['requestSeat'];
};

const AN_HOUR_MS = 3_600_000;

/** The room is wiring: it hands Colyseus's calls to the roster and the systems, and holds no rule of the game. */
export function defineGameRoom(
  services: Services & { seating: RoomFinder },
  parts: readonly ServerPart[],
  moderator: Moderator,
  ticker: Ticker,
  leases: Leases,
): new () => GameRoom {
  const { contract, faults } = services;
  const QueuedInput = queuedInput(contract.HeroInput);

  return class extends Room<{ state: RoomState }> {
    override state = new contract.RoomState();
    override autoDispose = false;
    record!: RoomRecord;
    gate!: Gate;
    realm!: EngineRealm;
    roster!: Roster;
    requestQueue!: RequestQueue;
    loop!: RoomLoop;
    stopTicking = () => {};

    override async onCreate({ opening = {} }: { opening?: Opening }): Promise<void> {
      this.record = await leases.acquire(this.roomId, opening, () => this.gate.disconnect());
      const { key, kind } = this.record;
      const { rooms, capacity, patchesPerSecond } = services.data.world;
      this.maxClients = (kind && rooms[kind]?.capacity) || capacity;
      this.state.patchesPerSecond = (kind && rooms[kind]?.patchesPerSecond) || patchesPerSecond;
      const inputs = this.defineInput(QueuedInput, {
        bufferMaxSize: MOST_PENDING_INPUTS,
        sanitize: dropNonFinite,
        tickRate: TICK_HZ,
      });
      this.realm = new EngineRealm(services, this.state, inputs, kind);
      this.realm.room = this.gate = new Gate(this, this.realm, this.record);
      this.realm.systems.use(startSystems(this.realm, parts));
      this.roster = new Roster(this, this.realm, services.seating, kind && key);
      moderator.rosters.add(this.roster);

      this.requestQueue = new RequestQueue(inputs);
      for (const type of this.realm.requests.keys()) {
        this.onMessage(type, (client, payload: unknown, context): unknown =>
          this.answer(client, type, payload, context),
        );
      }
      applyWorkarounds(this, contract.HeroInput);
      acceptBundles(this);
      limitTraffic(this);
      useCrowdEncoder(this);
      guardState(this, services.features, faults);

      // Without a timestep or patches of its own, a room would wake 60 times a second to move its clock.
      this.setTimestep(() => {}, AN_HOUR_MS);
      this.patchRate = null;
      this.loop = new RoomLoop(this, this.realm, this.roster, this.requestQueue);
      this.stopTicking = ticker.add((tick) => faults.run(undefined, () => this.loop.tick(tick)));
      services.metrics.rooms.inc();
    }

    /** Seating calls this, from any process. */
    requestSeat(admitted: Admitted, way: Way): Promise<SeatAnswer> {
      return this.gate.requestSeat(admitted, way);
    }

    override onJoin(client: Client, holder: SeatHolder): Promise<void> {
      skipEmptyPatches(client);
      return this.roster.join(client, this.gate.letIn(holder));
    }

    override onDrop(client: Client): void {
      this.requestQueue.startAllOf(client);
      this.roster.hold(client);
    }

    override onReconnect(client: Client): void {
      skipEmptyPatches(client);
      this.roster.resume(client);
    }

    override onLeave(client: Client): Promise<void> {
      this.requestQueue.startAllOf(client);
      return this.roster.leave(client);
    }

    override onBeforeShutdown(): void {
      this.realm.closing = true;
      cancelReservations(this);
      super.onBeforeShutdown();
    }

    override async onDispose(): Promise<void> {
      // Colyseus also disposes of a room that failed to open.
      if (!this.roster) return leases.release(this.roomId);
      this.stopTicking();
      services.metrics.rooms.dec();
      moderator.rosters.delete(this.roster);
      this.realm.patchSent();
      await this.roster.dispose();
      await this.realm.systems.dispose();
      await leases.release(this.roomId);
    }

    override onUncaughtException(error: RoomException): void {
      // A join that was turned away is an answer, not a fault.
      if (!(error.cause instanceof ServerError)) faults.report(undefined, error.cause);
    }

    async answer(client: Client, type: string, payload: unknown, context: MessageContext): Promise<void> {
      const answer = await new Promise<Answer>((resolve) => {
        this.requestQueue.add(client, () => {
          const player = this.roster.playerOf(client);
          resolve(player ? answerRequest(this.realm, player, type, payload) : { refusal: HAS_LEFT });
        });
      });
      if ('refusal' in answer) context.reject(answer.refusal);
      else context.resolve(answer.reply);
    }
  };
}
