import type { BodyModel, SocketName } from '@tidewake/schema';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { ModelCopy } from '../copy.ts';
import { ClipPlayer } from './clip-player.ts';
import { mountName } from './mounts.ts';
import { createTemplate, type Template } from './template.ts';

const templates = new WeakMap<GLTF, Map<BodyModel, Template>>();

export type Puppet = ReturnType<typeof createPuppet>;

/** One hero's copy of a body, with its own bones and mixer. Measuring the file is done once for all of them. */
export function createPuppet(gltf: GLTF, entry: BodyModel, idleSeconds: number) {
  const known = templates.get(gltf) ?? new Map<BodyModel, Template>();
  const template = known.get(entry) ?? createTemplate(gltf, entry);
  templates.set(gltf, known.set(entry, template));

  const copy = new ModelCopy(template.root);
  return {
    copy,
    player: new ClipPlayer(copy.root, template.clips, idleSeconds),
    mount: (socket: SocketName) => copy.root.getObjectByName(mountName(socket)),
  };
}
