import { STEP_SECONDS, TICK_HZ } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { packShot, shotEvent, shotHitEvent, type Launch, type ProjectileRules } from '../shared/attack.ts';
import type { Impact } from './blow.ts';
import type { MapAt } from './map-at.ts';
import type { SeenTarget, Sight, Targets } from './targets.ts';
import { Flight } from '../shared/flight.ts';

interface Shot {
  id: number;
  flight: Flight;
  impact: Impact;
}

/** `sight` is the shooter's as it set off, and `seconds` of it have been judged. */
type HeroShot = Shot & { by: Player; sight: Sight; seconds: number };
/** Each hero meets it in their own time, so each has their own count of the seconds judged. */
type FoeShot = Shot & { startMs: number; judged: Map<Player, number> };

/** By this long after its end, every hero's screen has shown all of a flight, or they count as having stood still. */
const LINGER_MS = 700;

/** The shots in the air. Each is judged by what the hero who fired it, or who is in its way, had on their screen. */
export class Projectiles {
  private readonly fromHeroes = new Set<HeroShot>();
  private readonly fromFoes = new Set<FoeShot>();
  private count = 0;

  constructor(
    private readonly realm: Realm,
    private readonly targets: Targets,
    private readonly mapAt: MapAt,
    private readonly strike: {
      byHero(by: Player, target: SeenTarget, impact: Impact): void;
      byFoe(player: Player, impact: Impact): void;
    },
  ) {}

  /** @param source the name that clients know its projectile by */
  fire(source: string, launch: Launch, rules: ProjectileRules, impact: Impact, by?: Player): void {
    const { realm } = this;
    const shot = {
      id: this.count++ & 0xffff,
      flight: new Flight(launch, rules, realm.around(launch).island.still),
      impact,
    };
    if (by) this.fromHeroes.add({ ...shot, by, sight: this.targets.sightOf(by), seconds: 0 });
    else this.fromFoes.add({ ...shot, startMs: realm.nowMs, judged: new Map() });
    realm.announceNear(launch, shotEvent, packShot(shot.id, source, realm.nowMs, launch, by?.id ?? ''), by);
  }

  tick(): void {
    for (const shot of this.fromHeroes) this.fly(shot);
    for (const shot of this.fromFoes) {
      if (this.realm.nowMs > shot.startMs + 1000 * shot.flight.endSeconds + LINGER_MS)
        this.fromFoes.delete(shot);
    }
    if (this.fromFoes.size > 0) for (const player of this.realm.players.values()) this.meet(player);
  }

  /** Call after each step of a hero. Time only goes forward, so a forged one skips no part of a flight. */
  meet(player: Player): void {
    const { motion, vitals } = player;
    for (const shot of this.fromFoes) {
      const [before, seconds] = [shot.judged.get(player) ?? 0, (player.seenMs - shot.startMs) / 1000];
      if (seconds <= before) continue;
      shot.judged.set(player, seconds);
      if (vitals.life !== 'alive' || motion.map !== (shot.flight.launch.map ?? 0)) continue;
      const { radius, height } = this.realm.world.movement;
      const map = this.mapAt(motion, player.tick);
      const stopsAt = shot.flight.timeOfMover(map, before, seconds);
      if (stopsAt !== undefined) shot.judged.set(player, Infinity);
      const hitAt = shot.flight.timeOfHit(
        { position: motion, radius, height },
        before,
        stopsAt ?? seconds,
        map,
      );
      if (hitAt === undefined) continue;
      this.fromFoes.delete(shot);
      this.land(shot, hitAt);
      this.strike.byFoe(player, shot.impact);
    }
  }

  /** What the foes' shots that are in the air do before this time cannot hit a hero, who was elsewhere. */
  spare(player: Player, untilMs: number): void {
    for (const { judged, startMs } of this.fromFoes)
      judged.set(player, Math.max(judged.get(player) ?? 0, (untilMs - startMs) / 1000));
  }

  private fly(shot: HeroShot): void {
    const { flight, seconds: before, by, sight } = shot;
    shot.seconds += STEP_SECONDS;
    // A mover that pushes the shooter may be past the muzzle a tick later, so the first stretch meets it as it was then.
    const map = this.mapAt(
      flight.launch,
      sight.tick + (before === 0 ? 0 : Math.round(shot.seconds * TICK_HZ)),
    );
    const stopsAt = flight.timeOfMover(map, before, shot.seconds);
    const reach = flight.rules.speed * STEP_SECONDS + flight.rules.radius;
    const place = { ...flight.pointAt(before), map: flight.launch.map };
    const candidates = this.targets.seenNear(by, place, reach, sight, (at) =>
      Math.min(shot.seconds, Math.max(before, flight.secondsTo(at))),
    );
    // The shooter aimed by the frame before their press, in which a runner was up to one step further back.
    const grace = this.realm.world.movement.runSpeed * STEP_SECONDS;
    const [hit] = candidates
      .map((target) => ('player' in target ? { ...target, radius: target.radius + grace } : target))
      .map((target) => ({
        target,
        at: flight.timeOfHit(target, before, stopsAt ?? shot.seconds, map) ?? Infinity,
      }))
      .filter(({ at }) => at < Infinity)
      .toSorted((a, b) => a.at - b.at);
    const landsAt = hit?.at ?? stopsAt;
    if (landsAt !== undefined || shot.seconds >= flight.endSeconds) this.fromHeroes.delete(shot);
    // Others see the shot later than its shooter did, when a mover that stopped it may have gone.
    if (landsAt !== undefined) this.land(shot, landsAt, by);
    if (hit) this.strike.byHero(by, hit.target, shot.impact);
  }

  private land({ id, flight }: Shot, seconds: number, shooter?: Player): void {
    this.realm.announceNear(flight.launch, shotHitEvent, [id, Math.round(1000 * seconds)], shooter);
  }
}
