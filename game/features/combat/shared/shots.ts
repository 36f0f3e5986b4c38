import type { Connection, HeroView } from '@tidewake/netcode';
import { GameEvent, type Vec3 } from '@tidewake/schema';
import { combat, strikeOf, type CombatRules } from '../shared.ts';
import { heroLaunch, shotEvent, shotHitEvent, unpackShot, type ProjectileRules } from './attack.ts';
import { Flight, type Target } from './flight.ts';
import { HitRules } from './hit-rules.ts';
import { attackOfSource, heldWeapon, type HeldWeapon } from './weapons.ts';

/** More steps than a hero takes in any one frame. */
const FRESH_STEPS = 12;

export interface ShownShot {
  readonly flight: Flight;
  readonly rules: ProjectileRules;
  readonly isOwn: boolean;
  /** Whether it can hurt your hero. */
  readonly isHostile: boolean;
  readonly colour: string;
  /** How far into its flight it is drawn. */
  seconds: number;
}

interface Shot extends ShownShot {
  startMs: number;
  endSeconds: number;
  /** The server's id or, for your own, which of your strikes it was. */
  id: number;
  /** A foe's shot is judged by your own screen, so it stops where you see it touch your hero. */
  isFromFoe: boolean;
}

/** The shot that your hero would fire in this frame. */
export interface ShotPreview {
  flight: Flight;
  /** When it would land, or run out of range. */
  endSeconds: number;
  isOnTarget: boolean;
}

/**
 * The shots that one player sees. Their own are predicted, and the server never sends those back. All fly on the clock
 * that others are drawn by, which is the one that the server judges hits by. A mover stops a shot where both are drawn.
 */
export class Shots {
  readonly landed = new GameEvent<[at: Vec3, shot: ShownShot]>();
  /** The projectile of each source that is a foe, and whose shots hurt heroes. */
  readonly hostile = new Map<string, ProjectileRules>();
  /** Each gives foes that your own shots stop at. */
  readonly targets: (() => Target[])[] = [];
  /** The heroes that they stop at too. */
  readonly hitRules = new HitRules();
  private readonly config: CombatRules;
  private shots: Shot[] = [];
  private strikes: number;

  constructor(private readonly connection: Connection) {
    this.config = combat.configOf(connection.data.world);
    this.strikes = combat.motionOf(connection.motion).strikes;
    connection.on(shotEvent, (packed) => {
      const { id, source, startMs, launch, byId } = unpackShot(packed);
      const rules =
        this.hostile.get(source) ?? attackOfSource(source, connection.items, this.config)?.projectile;
      if (!rules || connection.isLoadingMap) return;
      const flight = new Flight(launch, rules, connection.island.still);
      this.add(flight, rules, { id, startMs, isFromFoe: byId === '' }, connection.heroes.get(byId));
    });
    connection.on(shotHitEvent, ([id, ms]) => {
      for (const shot of this.shots) if (!shot.isOwn && shot.id === id) shot.endSeconds = ms / 1000;
    });
    connection.onArrival(() => {
      this.shots = [];
      this.strikes = combat.motionOf(connection.motion).strikes;
    });
  }

  weaponOf({ state, worn }: HeroView): HeldWeapon | undefined {
    return heldWeapon(state, worn, this.connection.items, this.config);
  }

  /** Undefined if your hero cannot shoot. Heroes in its way are taken to keep their speed. */
  preview(): ShotPreview | undefined {
    const { hero, island: map } = this.connection;
    const rules = this.weaponOf(hero)?.attack?.projectile;
    if (!rules || hero.life !== 'alive') return undefined;
    const launch = heroLaunch(map, { ...hero.position, yaw: hero.yaw, pitch: hero.aimPitch }, rules);
    const flight = new Flight(launch, rules, map);
    const endSeconds = this.ownTargets(flight).reduce(
      (end, target) => flight.timeOfHit(target, 0, end) ?? end,
      flight.endSeconds,
    );
    return { flight, endSeconds, isOnTarget: endSeconds < flight.endSeconds };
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
    const { motion, hero, island: map, roomMs } = this.connection;
    const { strikes, swingSteps, strikeAt } = combat.motionOf(motion);
    if (strikes === this.strikes) return;
    // The count goes back when the server has refused what was predicted.
    const isAfter = (count: number, other: number) => ((count - other - 1) & 0xff) < 0x7f;
    const rules = this.weaponOf(hero)?.attack?.projectile;
    this.shots = this.shots.filter((shot) => !shot.isOwn || !isAfter(shot.id, strikes));
    // An older strike is one that the server made while the tab was hidden.
    const isFresh = swingSteps - strikeAt <= FRESH_STEPS;
    if (rules && isFresh && isAfter(strikes, this.strikes)) {
      const flight = new Flight(heroLaunch(map, strikeOf(motion), rules), rules, map.still);
      this.add(flight, rules, { id: strikes, startMs: roomMs, isFromFoe: false }, hero);
    }
    this.strikes = strikes;
  }

  private add(
    flight: Flight,
    rules: ProjectileRules,
    about: Pick<Shot, 'id' | 'startMs' | 'isFromFoe'>,
    by: HeroView | undefined,
  ): void {
    const { hero } = this.connection;
    this.shots.push({
      flight,
      rules,
      ...about,
      isOwn: by === hero,
      isHostile: about.isFromFoe || (by !== undefined && this.mayHit(by, hero)),
      colour: (rules.tinted && by?.tint) || rules.colour,
      seconds: -1,
      endSeconds: flight.endSeconds,
    });
  }

  /** Another hero's shot is judged by their screen, so only the server can say where it stops. */
  private targetsOf({ isOwn, isFromFoe }: Shot): Target[] {
    const { hero, data } = this.connection;
    if (isOwn) return this.ownTargets();
    return isFromFoe && hero.life === 'alive' ? [{ position: hero.position, ...data.world.movement }] : [];
  }

  /** @param coming a shot that has yet to set off, for which each hero is put where it would meet them */
  private ownTargets(coming?: Flight): Target[] {
    const { hero, heroes, data } = this.connection;
    const { radius, height } = data.world.movement;
    const rivals = [...heroes.values()]
      .filter((other) => other.life === 'alive' && this.mayHit(hero, other))
      .map(({ position: at, velocity }) => {
        const seconds = coming?.secondsTo(at) ?? 0;
        const position = { x: at.x + velocity.x * seconds, y: at.y, z: at.z + velocity.z * seconds };
        return { position, radius, height };
      });
    return [...this.targets.flatMap((list) => list()), ...rivals];
  }

  private mayHit(attacker: HeroView, target: HeroView): boolean {
    return this.hitRules.allow(
      { id: attacker.id, hero: attacker.state },
      { id: target.id, hero: target.state },
    );
  }
}

/** A shot that is due later than this was fired on another room's clock, before a rejoin. */
const LONGEST_WAIT_MS = 2000;
