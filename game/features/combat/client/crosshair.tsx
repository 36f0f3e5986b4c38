import { signal } from '@preact/signals';
import type { Game } from '@tidewake/client-core';
import { pinToWorld } from '@tidewake/client-core/effects';
import { createRef, type FunctionComponent } from 'preact';
import type { Shots } from '../shared/shots.ts';
import './crosshair.css';

const HIT_SECONDS = 0.25;

export interface CrosshairProps {
  /** A shot would hit a foe or a hero. */
  isOnTarget: boolean;
  /** The server has just confirmed a hit on a hero. */
  hasHit: boolean;
}

const Ring = ({ isOnTarget, hasHit }: CrosshairProps) => (
  <div class="crosshair" data-on-target={isOnTarget} data-hit={hasHit} />
);

/** While the player aims a ranged weapon, marks the point at which a shot would land. */
export function createCrosshair({ controls, camera }: Game, shots: Shots) {
  const Mark = signal<FunctionComponent<CrosshairProps> | null>(Ring);
  const [isOnTarget, hasHit] = [signal(false), signal(false)];
  const pin = createRef<HTMLDivElement>();
  let hitSecondsLeft = 0;

  return {
    /** Draws your own component in place of the ring, centred on the same point. `null` draws nothing. */
    replace: (own: FunctionComponent<CrosshairProps> | null): void => void (Mark.value = own),
    showHit: (): void => void (hitSecondsLeft = HIT_SECONDS),
    update(dtSeconds: number): void {
      hasHit.value = hitSecondsLeft > 0;
      hitSecondsLeft -= dtSeconds;
      if (!pin.current) return;
      const aim = controls.isAiming.value && !controls.held.value ? shots.preview() : undefined;
      pin.current.hidden = !aim;
      if (!aim) return;
      isOnTarget.value = aim.isOnTarget;
      pinToWorld(pin.current, camera.rig, aim.flight.pointAt(aim.endSeconds));
    },
    Hud: () => (
      <div class="crosshair-pin" ref={pin} aria-hidden="true" hidden>
        <div>{Mark.value && <Mark.value isOnTarget={isOnTarget.value} hasHit={hasHit.value} />}</div>
      </div>
    ),
  };
}
