import type { Game } from '@tidewake/client-core';
import type { Vec3 } from '@tidewake/schema';
import { groundDistance, turnBetween, yawToward } from '@tidewake/sim';
import { arcTouches } from '../shared/arc.ts';
import type { ProjectileRules } from '../shared/attack.ts';
import type { ShownShot } from '../shared/shots.ts';
import type { Arc } from '../shared.ts';
import { placeSign } from './place-sign.ts';
import './threat-signs.css';

/** A sign stays for this long after the threat, and fades in the last part of it. */
const SECONDS = { linger: 1.2, fade: 0.4 };
/** An attack that would miss the hero by less than this is shown too, since they may be moving into it. */
const NEAR_MISS_UNITS = 1.5;
/** Attackers who lie within this many radians of each other, as the hero sees them, share a sign. */
const SAME_WAY = 0.25;
/** An attacker this near to the aim is on the screen, and their sign would cover the crosshair. */
const SIGHTS_RADIANS = 0.3;

interface Sign {
  element: HTMLElement;
  from: Vec3;
  secondsLeft: number;
}

/** Red arrows round your hero, over the HUD, that point to whatever attacks them. It may be off the screen, or covered. */
export class ThreatSigns {
  private readonly layer = Object.assign(document.createElement('div'), {
    className: 'threat-signs',
    ariaHidden: 'true',
  });
  private readonly signs = new Set<Sign>();

  constructor(private readonly game: Game) {
    document.body.append(this.layer);
    game.connection.onArrival(() => {
      for (const sign of this.signs) sign.secondsLeft = 0;
    });
  }

  /** Call in each frame of a foe's wind-up. It gets a sign if your hero is in the way of its attack. */
  warnOf(
    { position, yaw }: { position: Vec3; yaw: number },
    attack: Arc & { projectile?: ProjectileRules | undefined },
  ): void {
    const { projectile } = attack;
    const arc = projectile ? { reach: projectile.range, degrees: 0 } : attack;
    const hero = this.game.connection.hero.position;
    if (arcTouches(arc, position, yaw, hero, NEAR_MISS_UNITS + (projectile?.radius ?? 0)))
      this.show(position);
  }

  update(flying: readonly ShownShot[], dtSeconds: number): void {
    const { connection, camera, controls } = this.game;
    const { hero, data } = connection;
    const target = { position: hero.position, radius: NEAR_MISS_UNITS, height: data.world.movement.height };
    for (const { flight, isHostile, seconds } of flying)
      if (isHostile && flight.timeOfHit(target, seconds, Infinity) !== undefined) this.show(flight.launch);

    for (const sign of this.signs) {
      const { style } = sign.element;
      const turn = Math.abs(turnBetween(hero.yaw, yawToward(hero.position, sign.from)));
      const isInSights = controls.isAiming.value && turn < SIGHTS_RADIANS;
      const place = isInSights ? undefined : placeSign(camera.rig, hero.position, sign.from);
      style.opacity = place && !controls.held.value ? String(sign.secondsLeft / SECONDS.fade) : '0';
      if (place) {
        style.translate = `${place.x / devicePixelRatio}px ${place.y / devicePixelRatio}px`;
        style.rotate = `${place.radians}rad`;
      }
      if (sign.secondsLeft <= 0 && this.signs.delete(sign)) sign.element.remove();
      sign.secondsLeft -= dtSeconds;
    }
  }

  dispose(): void {
    this.layer.remove();
  }

  /** Points to an attacker's place for a moment. */
  show({ x, y, z }: Vec3): void {
    const { position, life } = this.game.connection.hero;
    if (life !== 'alive') return;
    const yaw = yawToward(position, { x, z });
    const sign = [...this.signs].find(
      ({ from }) => Math.abs(turnBetween(yaw, yawToward(position, from))) < SAME_WAY,
    );
    const fresh = { from: { x, y, z }, secondsLeft: SECONDS.linger };
    if (!sign) this.signs.add({ ...fresh, element: this.layer.appendChild(document.createElement('div')) });
    // A near attacker needs no sign, and must not take it from a far one behind it.
    else if (
      sign.secondsLeft < SECONDS.linger ||
      groundDistance(position, fresh.from) > groundDistance(position, sign.from)
    )
      Object.assign(sign, fresh);
  }
}
