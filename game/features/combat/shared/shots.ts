import type { Connection } from '@tidewake/netcode';
import { GameEvent, type Vec3 } from '@tidewake/schema';
import { combat, weaponOf } from '../shared.ts';
import { heroLaunch, shotEvent, shotHitEvent, unpackShot, type ProjectileRules } from './attack.ts';
import { Flight, type Target } from './flight.ts';

/** More steps than a hero takes in any one frame. */
const FRESH_STEPS = 12;

export interface ShownShot {
  readonly flight: Flight;
  readonly rules: ProjectileRules;
  readonly isOwn: boolean;
  /** Whether it hurts heroes. */
  readonly isHostile: boolean;
  /** How far into its flight it is drawn. */
  seconds: number;
}

interface Shot extends ShownShot {
  startMs: number;
  endSeconds: number;
  /** The server's id or, for your own, which of your strikes it was. */
  id: number;
}

/**
 * The shots that one player sees. Their own are predicted, and the server never sends those back. All fly on the clock
 * that others are drawn by, which is the one that the server judges hits by. A mover stops a shot where both are drawn.
 */
export class Shots {
  readonly landed = new GameEvent<[at: Vec3, shot: ShownShot]>();
  /** The projectile of each source that is no item, and whose shots hurt heroes. */
  readonly hostile = new Map<string, ProjectileRules>();
  /** Each gives foes that your own shots stop at. */
  readonly targets: (() => Target[])[] = [];
  private shots: Shot[] = [];
  private strikes: number;

  constructor(private readonly connection: Connection) {
    this.strikes = combat.motionOf(connection.motion).strikes;
    connection.on(shotEvent, (packed) => {
      const { id, source, startMs, launch } = unpackShot(packed);
      const item = connection.items.get(source);
      const rules = this.hostile.get(source) ?? (item && combat.itemOf(item).attack?.projectile);
      if (rules && !connection.isLoadingMap)
        this.add(new Flight(launch, rules, connection.island.still), rules, {
          id,
          startMs,
          isOwn: false,
          isHostile: !item,
        });
    });
    connection.on(shotHitEvent, ([id, ms]) => {
      for (const shot of this.shots) if (!shot.isOwn && shot.id === id) shot.endSeconds = ms / 1000;
    });
    connection.onArrival(() => {
      this.shots = [];
      this.strikes = combat.motionOf(connection.motion).strikes;
    });
  }

  /** Call once a frame, after the connection's own update. Gives those in the air. */
  update(): ShownShot[] {
    this.predict();
    const { roomMs, island: map } = this.connection;
    // One that ended in the last frame has been drawn where it ended, so even a point-blank shot is seen.
    this.shots = this.shots.filter(
      (shot) => shot.seconds < shot.endSeconds && shot.startMs < roomMs + LONGEST_WAIT_MS,
    );
    const flying = this.shots.filter(({ startMs }) => startMs <= roomMs);
    for (const shot of flying) {
      const seconds = (roomMs - shot.startMs) / 1000;
      shot.endSeconds = Math.min(
        shot.endSeconds,
        shot.flight.timeOfMover(map, shot.seconds, seconds) ?? Infinity,
      );
      for (const target of this.targetsOf(shot)) {
        shot.endSeconds = Math.min(
          shot.endSeconds,
          shot.flight.timeOfHit(target, shot.seconds, seconds, map) ?? Infinity,
        );
      }
      shot.seconds = Math.min(seconds, shot.endSeconds);
      if (shot.seconds === shot.endSeconds) this.landed.emit(shot.flight.pointAt(shot.seconds), shot);
    }
    return flying;
  }

  private predict(): void {
    const { motion, hero, items, island: map, roomMs } = this.connection;
    const {
      strikes,
      swingSteps,
      strikeAt,
      strikeX: x,
      strikeY: y,
      strikeZ: z,
      strikeYaw,
    } = combat.motionOf(motion);
    if (strikes === this.strikes) return;
    // The count goes back when the server has refused what was predicted.
    const isAfter = (count: number, other: number) => ((count - other - 1) & 0xff) < 0x7f;
    const rules = weaponOf(hero.worn, items)?.attack?.projectile;
    this.shots = this.shots.filter((shot) => !shot.isOwn || !isAfter(shot.id, strikes));
    // An older strike is one that the server made while the tab was hidden.
    const isFresh = swingSteps - strikeAt <= FRESH_STEPS;
    if (rules && isFresh && isAfter(strikes, this.strikes)) {
      const flight = new Flight(heroLaunch(map, { x, y, z }, strikeYaw, rules), rules, map.still);
      this.add(flight, rules, { id: strikes, startMs: roomMs, isOwn: true, isHostile: false });
    }
    this.strikes = strikes;
  }

  private add(
    flight: Flight,
    rules: ProjectileRules,
    about: Pick<Shot, 'id' | 'startMs' | 'isOwn' | 'isHostile'>,
  ): void {
    this.shots.push({ flight, rules, ...about, seconds: -1, endSeconds: flight.endSeconds });
  }

  private targetsOf({ isOwn, isHostile }: Shot): Target[] {
    const { hero, data } = this.connection;
    if (isOwn) return this.targets.flatMap((list) => list());
    return isHostile && hero.life === 'alive' ? [{ position: hero.position, ...data.world.movement }] : [];
  }
}

/** A shot that is due later than this was fired on another room's clock, before a rejoin. */
const LONGEST_WAIT_MS = 2000;
