import { GameEvent } from '@tidewake/schema';
import {
  departureEvent,
  listeningRequest,
  seatEvent,
  type JoinOptions,
  type Seat,
} from '@tidewake/schema/internal';
import { addLatency } from '../colyseus/added-latency.ts';
import { freezeState } from '../colyseus/freeze-state.ts';
import { hangUp } from '../colyseus/hang-up.ts';
import type { GameRoom } from '../room.ts';
import { Ending } from './ending.ts';
import type { Matchmaker } from './matchmaker.ts';
import { Requests } from './requests.ts';

export type LinkStatus = 'online' | 'reconnecting' | 'ended';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;
/** The server sends a patch now and then even when nothing moves, so this much quiet is a dead link. */
const SILENCE_MS = 6000;
/** An answer that takes longer than this is worth telling the player about. */
const STALL_MS = 1000;
export const PING_EVERY_MS = 2000;
/** The gap doubles from this, since the first answers wait for a page that is busy compiling shaders. */
const FIRST_PING_GAP_MS = 250;
const GOODBYE_MS = 2000;

/** From when the hero leaves one room until they are in the next, or the link has dropped or ended. */
interface Trip {
  readonly over: Promise<void>;
  finish(): void;
  /** From here on, the old room's socket no longer matters. */
  hasSeat: boolean;
}

/** Keeps one hero connected, through travel, drops and server restarts, until it leaves or is turned away. */
export class Link {
  status: LinkStatus = 'online';
  pingMs = 0;
  addedLatencyMs = 0;
  trip: Trip | undefined;
  readonly requests: Requests = new Requests(this);
  /** After a drop or a trip. */
  readonly rejoined = new GameEvent<[GameRoom]>();
  readonly patched = new GameEvent();
  readonly messaged = new GameEvent<[{ type: string | number; payload: unknown }]>();
  readonly ended = new GameEvent<[Ending]>();

  private silentMs = 0;
  /** For how long the server has owed an answer to a ping, and has stepped none of the inputs that it was sent. */
  private unanswered = { pingMs: 0, inputMs: 0 };
  private answeredInput = 0;
  private untilPingMs = 0;
  private pingGapMs = FIRST_PING_GAP_MS;
  private pinging = false;
  /** Taking the latest trip's seat, and giving it up again if the link has ended meanwhile. */
  private seating: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public room: GameRoom,
    readonly matchmaker: Matchmaker,
    private readonly options: JoinOptions,
  ) {
    this.listen();
  }

  /** Silence alone says nothing, since a room in which nothing moves sends nothing. */
  get isStalled(): boolean {
    return this.status === 'online' && Math.max(this.unanswered.pingMs, this.unanswered.inputMs) > STALL_MS;
  }

  update(dtMs: number): void {
    if (this.status !== 'online') return;
    if (this.trip?.hasSeat) return void (this.unanswered.inputMs += dtMs);
    this.silentMs += dtMs;
    if (this.silentMs > SILENCE_MS) return this.dropped();
    this.timeAnswers(dtMs);

    this.untilPingMs -= dtMs;
    if (this.pinging || this.untilPingMs > 0) return;
    this.pinging = true;
    this.untilPingMs = this.pingGapMs;
    this.pingGapMs = Math.min(2 * this.pingGapMs, PING_EVERY_MS);
    this.room.ping((ms) => {
      this.pinging = false;
      this.unanswered.pingMs = 0;
      this.pingMs = ms;
    });
  }

  /** Resolves once the server has saved the hero, or has had fair time to. */
  async leave(): Promise<void> {
    const online = this.status === 'online';
    this.end(new Ending('left'));
    if (online) await Promise.all([sayGoodbye(this.room), this.seating]);
  }

  private timeAnswers(dtMs: number): void {
    const { unanswered } = this;
    const { pendingCount, lastProcessed } = this.room.input();
    const isInputOwed = pendingCount > 0 && lastProcessed === this.answeredInput;
    unanswered.inputMs = isInputOwed ? unanswered.inputMs + dtMs : 0;
    if (this.pinging) unanswered.pingMs += dtMs;
    this.answeredInput = lastProcessed;
  }

  private listen(): void {
    this.silentMs = 0;
    this.unanswered = { pingMs: 0, inputMs: 0 };
    this.pinging = false;
    const { room } = this;
    const isCurrent = () => room === this.room && !this.trip?.hasSeat;
    addLatency(room, () => this.addedLatencyMs);
    room.onStateChange(() => {
      if (!isCurrent()) return;
      this.silentMs = 0;
      if (this.status === 'online' && !this.trip) this.patched.emit();
    });
    room.onMessage('*', (type, payload: unknown) => this.messaged.emit({ type, payload }));
    room.onMessage(departureEvent.type, () => this.depart());
    room.onMessage(seatEvent.type, (seat: Seat) => void (this.seating = this.takeSeat(seat)));
    room.send(listeningRequest.type, {});
    room.onLeave((code, reason) => {
      if (!isCurrent()) return;
      // A room that the hero has left cannot end their game.
      const ending = !this.trip && this.matchmaker.endingFor(code, reason);
      if (ending) this.end(ending);
      else this.dropped();
    });
  }

  /** The picture stays as it is, with the hero in it, until the next room's is here. */
  private depart(): void {
    freezeState(this.room);
    if (this.status !== 'online') return;
    let finish = () => {};
    const over = new Promise<void>((resolve) => (finish = resolve));
    this.trip = { over, finish, hasSeat: false };
  }

  private async takeSeat(seat: Seat): Promise<void> {
    if (this.trip) this.trip.hasSeat = true;
    const left = this.room;
    const room = await this.matchmaker.takeSeat(seat).catch((error: unknown) => {
      if (error instanceof Ending) this.end(error);
      // The server knows where the hero was going, and leads a rejoin there.
      else this.dropped();
    });
    void this.requests.hangUpAfterAnswers(left);
    if (room) await this.enter(room);
  }

  private endTrip(): void {
    this.trip?.finish();
    this.trip = undefined;
  }

  private dropped(): void {
    if (this.status !== 'online') return;
    this.status = 'reconnecting';
    this.endTrip();
    hangUp(this.room);
    this.retryAfter(FIRST_RETRY_MS);
  }

  private retryAfter(delayMs: number): void {
    // The random part keeps a whole room from knocking at once after a restart.
    this.retry = setTimeout(() => void this.rejoin(delayMs), delayMs * (0.5 + Math.random() / 2));
  }

  private async rejoin(lastDelayMs: number): Promise<void> {
    const room = await this.matchmaker.rejoin(this.options).catch((error: unknown) => {
      if (error instanceof Ending) this.end(error);
      else if (this.status === 'reconnecting') this.retryAfter(Math.min(2 * lastDelayMs, LONGEST_RETRY_MS));
    });
    if (room) await this.enter(room);
  }

  private async enter(room: GameRoom): Promise<void> {
    if (this.status === 'ended') return sayGoodbye(room);
    this.room = room;
    this.status = 'online';
    this.endTrip();
    this.listen();
    this.rejoined.emit(room);
  }

  private end(ending: Ending): void {
    if (this.status === 'ended') return;
    this.status = 'ended';
    this.endTrip();
    clearTimeout(this.retry);
    this.ended.emit(ending);
  }
}

async function sayGoodbye(room: GameRoom): Promise<void> {
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, GOODBYE_MS);
    void room
      .leave()
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
  hangUp(room);
}
