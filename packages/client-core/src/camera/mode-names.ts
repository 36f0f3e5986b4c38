import type { CameraMode } from '@tidewake/camera-core';
import { text, type Text } from '@tidewake/schema';

export const MODE_NAMES: Record<CameraMode, { title: Text; summary: Text }> = {
  follow: { title: text('Follow'), summary: text('From above, leading your aim.') },
  chase: { title: text('Chase'), summary: text('From behind, swinging after you.') },
  rigid: {
    title: text('Rigid'),
    summary: text('From behind, with no sway. Try it if Chase makes you queasy.'),
  },
};
