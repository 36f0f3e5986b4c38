import type { BodyModel } from '@tidewake/schema';
import type { SocketName } from '@tidewake/schema/internal';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { ModelCopy } from '../copy.ts';
import { ClipPlayer } from './clip-player.ts';
import { mountName } from './mounts.ts';
import { createTemplate, type BodyFiles, type Template } from './template.ts';

type ByEntry = Map<BodyModel, { files: BodyFiles; wearsGear: boolean; template: Template }>;

const templates = new WeakMap<GLTF, ByEntry>();

export type Puppet = ReturnType<typeof createPuppet>;

/** One hero's copy of a body, with its own bones and mixer. Measuring the file is done once for all of them. */
export function createPuppet(files: BodyFiles, entry: BodyModel, idleSeconds: number, wearsGear: boolean) {
  const byEntry: ByEntry = templates.get(files[0]) ?? new Map();
  const known = byEntry.get(entry);
  // Under --dev, a file of clips may have been saved since.
  const template =
    known?.wearsGear === wearsGear && known.files.every((file, index) => file === files[index])
      ? known.template
      : createTemplate(files, entry, wearsGear);
  templates.set(files[0], byEntry.set(entry, { files, wearsGear, template }));

  const copy = new ModelCopy(template.root);
  return {
    copy,
    player: new ClipPlayer(copy.root, template.clips, idleSeconds, template.attackClip),
    mount: (socket: SocketName) => copy.root.getObjectByName(mountName(socket)),
  };
}
