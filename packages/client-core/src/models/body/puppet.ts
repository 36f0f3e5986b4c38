import type { BodyModel, SocketName } from '@tidewake/schema';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { ModelCopy } from '../copy.ts';
import { ClipPlayer } from './clip-player.ts';
import { mountName } from './mounts.ts';
import { createTemplate, type BodyFiles, type Template } from './template.ts';

const templates = new WeakMap<GLTF, Map<BodyModel, { files: BodyFiles; template: Template }>>();

export type Puppet = ReturnType<typeof createPuppet>;

/** One hero's copy of a body, with its own bones and mixer. Measuring the file is done once for all of them. */
export function createPuppet(files: BodyFiles, entry: BodyModel, idleSeconds: number) {
  const byEntry = templates.get(files[0]) ?? new Map<BodyModel, { files: BodyFiles; template: Template }>();
  const known = byEntry.get(entry);
  // Under --dev, a file of clips may have been saved since.
  const template = known?.files.every((file, index) => file === files[index])
    ? known.template
    : createTemplate(files, entry);
  templates.set(files[0], byEntry.set(entry, { files, template }));

  const copy = new ModelCopy(template.root);
  return {
    copy,
    player: new ClipPlayer(copy.root, template.clips, idleSeconds, template.attackClip),
    mount: (socket: SocketName) => copy.root.getObjectByName(mountName(socket)),
  };
}
