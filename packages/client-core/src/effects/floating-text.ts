import type { CameraRig, Vec3 } from '@tidewake/camera-core';
import type { Effect } from './riding.ts';
import { pinToWorld } from './screen.ts';

const BASE_SECONDS = 0.7;
const SECONDS_PER_CHARACTER = 0.12;
const MOST_AT_ONCE = 12;

const texts = new Set<Effect & { element: HTMLElement; secondsLeft: number }>();

/** A number or a few words that rise from a point of the world. The HUD has the same news for screen readers. */
export function floatText(text: string, colour: string, { x, y, z }: Vec3): void {
  if (texts.size === MOST_AT_ONCE) return;
  const element = Object.assign(document.createElement('b'), {
    className: 'floating-text',
    textContent: text,
  });
  const seconds = BASE_SECONDS + text.length * SECONDS_PER_CHARACTER;
  element.style.color = colour;
  element.style.animationDuration = `${seconds}s`;
  texts.add({ element, position: { x, y, z }, secondsLeft: seconds });
}

export function showFloatingText(canvas: HTMLElement, carry: (effect: Effect) => void) {
  const layer = Object.assign(document.createElement('div'), {
    className: 'floating-texts',
    ariaHidden: 'true',
  });
  canvas.after(layer);

  return {
    update(rig: CameraRig, dtSeconds: number): void {
      for (const text of texts) {
        text.secondsLeft -= dtSeconds;
        if (text.secondsLeft <= 0) {
          text.element.remove();
          texts.delete(text);
          continue;
        }
        if (!text.element.isConnected) layer.append(text.element);
        carry(text);
        pinToWorld(text.element, rig, text.position);
      }
    },
    dispose(): void {
      texts.clear();
      layer.remove();
    },
  };
}
