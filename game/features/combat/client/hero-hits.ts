import type { Game } from '@tidewake/client-core';
import { floatText } from '@tidewake/client-core/effects';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { heroHitEvent } from '../shared/attack.ts';
import type { ThreatSigns } from './threat-signs.ts';
import './hero-hits.css';

const TICK = defineSound('combat.hit', [
  { wave: 'triangle', hz: 1100, endHz: 1500, gain: 0.3, seconds: 0.09 },
]);
const FLASH = { opacity: 0.6, ms: 400 };

/** Tells the player that they have hit another hero, or that one has hit them, and from where. */
export function showHeroHits({ connection }: Game, threats: ThreatSigns, onHit: () => void) {
  const flash = Object.assign(document.createElement('div'), { className: 'hurt-flash' });
  document.body.append(flash);

  connection.on(heroHitEvent, ([byId, targetId, damage]) => {
    const { hero, heroes, data } = connection;
    const [by, target] = [heroes.get(byId), heroes.get(targetId)];
    if (target === hero) {
      flash.animate({ opacity: [FLASH.opacity, 0] }, FLASH.ms);
      if (by) threats.show(by.position);
    }
    if (by !== hero) return;
    onHit();
    playSound(TICK);
    if (target && damage > 0)
      floatText(String(damage), '#ffffff', {
        ...target.position,
        y: target.position.y + data.world.movement.height,
      });
  });

  return { dispose: () => flash.remove() };
}
