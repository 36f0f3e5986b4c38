import type { Item } from '@tidewake/schema';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/index.ts';
import type { Icons } from './icons.ts';

export function ItemIcon({ item, icons }: { item: Item; icons: Icons }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = icons.of(item).value;
  useLayoutEffect(() => {
    if (!picture) return;
    Object.assign(canvas.current!, { width: picture.width, height: picture.height });
    canvas.current!.getContext('2d')!.drawImage(picture, 0, 0);
  }, [picture]);

  if (picture) return <canvas ref={canvas} class="item-icon" />;
  return (
    <span class="item-initials" aria-hidden="true">
      {t(item.name).slice(0, 2)}
    </span>
  );
}
