import type { Game } from '@tidewake/client-core';
import { Batch, bakeSolid, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { ball } from '@tidewake/client-core/shapes';
import { Matrix4 } from 'three';
import type { Shots } from '../shared/shots.ts';

const MOST_DOTS = 64;
const SPACING_UNITS = 0.6;
const DOT_RADIUS = { usual: 0.07, last: 0.16 };
const LOOKS = { clear: glowOf('#ffffff'), onTarget: glowOf('#ffc93c') };

/** While a thumb aims a ranged weapon with no crosshair, dots show the flight that a shot would take, up to the first wall or foe. */
export function drawAimLine({ stage, controls }: Game, shots: Shots) {
  const dots = new Batch(stage.scene, bakeSolid([ball('#ffffff', 1)]), solidMaterial, MOST_DOTS);
  dots.mesh.name = 'aim line';
  const matrix = new Matrix4();

  function addDots(): void {
    const preview = shots.preview();
    if (!preview) return;
    const { flight, endSeconds, isOnTarget } = preview;
    const look = isOnTarget ? LOOKS.onTarget : LOOKS.clear;
    const addDot = (seconds: number, radius: number) => {
      const { x, y, z } = flight.pointAt(seconds);
      dots.add(matrix.makeScale(radius, radius, radius).setPosition(x, y, z), look);
    };
    addDot(endSeconds, DOT_RADIUS.last);
    const apart = Math.max(SPACING_UNITS / flight.rules.speed, endSeconds / MOST_DOTS);
    for (let seconds = apart; seconds < endSeconds; seconds += apart) addDot(seconds, DOT_RADIUS.usual);
  }

  return {
    update(): void {
      const isAiming =
        controls.aimingAction.value === 'attack' ||
        controls.touchSticks.value.some(({ role }) => role === 'aim');
      if (isAiming && !controls.isAiming.value) addDots();
      dots.flush();
    },
    dispose: () => dots.dispose(),
  };
}
