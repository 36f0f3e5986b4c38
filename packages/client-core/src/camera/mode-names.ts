import type { CameraMode } from '@tidewake/camera-core';

export const MODE_NAMES: Record<CameraMode, { title: string; summary: string }> = {
  follow: { title: 'Follow', summary: 'From above, leading your aim.' },
  chase: { title: 'Chase', summary: 'From behind, swinging after you.' },
  rigid: { title: 'Rigid', summary: 'From behind, with no sway. Try it if Chase makes you queasy.' },
};
