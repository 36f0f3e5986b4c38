import type { Game } from '@tidewake/client-core';
import { pinToWorld } from '@tidewake/client-core/effects';
import type { ChatLine } from '../shared.ts';

const SECONDS = 5;
const MOST_AT_ONCE = 8;
/** Just over the name, which the follow view draws higher up than a perspective one does. */
const HEIGHT = { orthographic: 2.45, perspective: 2.1, lying: 0.9 };

/** Each hero's latest line, over their head. */
export function createBubbles({ connection, camera, stage }: Game, isMuted: (heroId: string) => boolean) {
  const layer = Object.assign(document.createElement('div'), { className: 'bubbles', ariaHidden: 'true' });
  const bubbles = new Map<string, { element: HTMLElement; secondsLeft: number }>();
  stage.renderer.domElement.after(layer);

  function remove(heroId: string): void {
    bubbles.get(heroId)?.element.remove();
    bubbles.delete(heroId);
  }

  return {
    add({ heroId, text }: ChatLine): void {
      remove(heroId);
      if (bubbles.size === MOST_AT_ONCE) return;
      const element = Object.assign(document.createElement('p'), { textContent: text, dir: 'auto' });
      bubbles.set(heroId, { element, secondsLeft: SECONDS });
    },

    update(dtSeconds: number): void {
      for (const [heroId, bubble] of bubbles) {
        const hero = connection.heroes.get(heroId);
        bubble.secondsLeft -= dtSeconds;
        if (!hero || bubble.secondsLeft <= 0 || isMuted(heroId)) {
          remove(heroId);
          continue;
        }
        if (!bubble.element.isConnected) layer.append(bubble.element);
        const { x, y, z } = hero.position;
        const height = HEIGHT[hero.life === 'alive' ? camera.rig.view.kind : 'lying'];
        pinToWorld(bubble.element, camera.rig, { x, y: y + height, z });
      }
    },

    dispose: () => layer.remove(),
  };
}
