import type { Appearance, ItemsFile } from '@tidewake/schema/internal';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { WebGLRenderer } from 'three';
import { LONGEST_FRAME_SECONDS } from '../game/game.ts';
import { createDoll, DollView } from '../paperdoll/index.ts';
import { everyFrame } from '../ui/every-frame.ts';

interface PreviewProps extends Appearance {
  renderer: WebGLRenderer;
  items: ItemsFile;
}

/** A doll with a frame loop of its own, for when there is no game to draw it. */
export function Preview({ renderer, items, body, worn }: PreviewProps) {
  const doll = useMemo(() => createDoll(renderer, items), [renderer, items]);
  useLayoutEffect(() => doll.wear({ body, worn }), [doll, body, worn]);
  useLayoutEffect(() => {
    const stop = everyFrame((seconds) => doll.update(Math.min(seconds, LONGEST_FRAME_SECONDS)));
    return () => {
      stop();
      doll.dispose();
    };
  }, [doll]);
  return <DollView doll={doll} />;
}
