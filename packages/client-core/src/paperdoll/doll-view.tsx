import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/index.ts';
import type { Doll } from './doll.ts';
import './doll-view.css';

const RADIANS_PER_PIXEL = 0.016;
const RADIANS_PER_PRESS = Math.PI / 4;

/** Shows a doll, 100 wide to 214 tall; give it a height in CSS. A drag turns it, and so does a key or pad press. */
export function DollView({ doll }: { doll: Doll }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const last = useRef<PointerEvent | undefined>(undefined);
  useLayoutEffect(() => doll.showIn(canvas.current!), [doll]);

  return (
    <button
      type="button"
      class="doll"
      aria-label={t('Turn your hero')}
      onClick={(event) => event.detail === 0 && doll.turn(RADIANS_PER_PRESS)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        last.current = event;
      }}
      onPointerMove={(event) => {
        if (event.pointerId !== last.current?.pointerId) return;
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        doll.turn((event.clientX - last.current.clientX) * RADIANS_PER_PIXEL);
        last.current = event;
      }}
    >
      <canvas ref={canvas} />
    </button>
  );
}
