import type { BodyModel, Item } from '@tidewake/schema';
import {
  CLIPS,
  SOCKETS,
  clipNameIn,
  findClip,
  findHidden,
  findName,
  findSocketNode,
  type ClipName,
  type SocketName,
} from '@tidewake/schema/internal';
import type { ModelContents } from './inspect-model.ts';
import { ArtError, listFound } from './problem.ts';

/** What was found in a body's files, by our names. One that was not found is left out. */
export interface BodyChoices {
  file: string;
  clips: Partial<Record<ClipName, string>>;
  sockets: Partial<Record<SocketName, string>>;
  hidden: string[];
}

/** The socket that an item shows on, if it shows on a glTF body at all. */
export function socketOf({ model, slots, parts }: Item): SocketName | undefined {
  if (model) return model.socket;
  if (slots.includes('weapon')) return 'rightHand';
  if (slots.includes('shield')) return 'leftHand';
  if (slots.includes('ammo')) return 'back';
  return parts?.includes('lantern') ? 'hip' : undefined;
}

/** The names of the clips in one of a body's `animations`. Throws an ArtError if they could not move that body. */
export function checkClipFile(
  file: string,
  { clipNames, animatedNames }: ModelContents,
  body: ModelContents,
): string[] {
  if (clipNames.length === 0) throw new ArtError('it has no clips');
  const names = body.nodes.map(({ name }) => name);
  const strangers = animatedNames.filter((name) => findName(names, name.replace(/^.*:/, '')) === undefined);
  if (strangers.length > animatedNames.length / 2) {
    throw new ArtError(
      `it was made for another skeleton: it moves "${strangers[0]}", which the body does not have`,
    );
  }
  return clipNames.map((name) => clipNameIn(file, name));
}

export interface BodyUse {
  clips: readonly (typeof CLIPS)[number][];
  sockets: ReadonlySet<SocketName>;
  wearsGear: boolean;
}

/**
 * Throws an ArtError for the names in a body's entry that its files lack. Gives what it found, and what will not show.
 * @param used the clips that it will play, and the sockets that some item is on
 */
export function checkBody(
  body: BodyModel,
  { nodes, clipNames }: Pick<ModelContents, 'nodes' | 'clipNames'>,
  used: BodyUse,
): { choices: BodyChoices; warnings: string[] } {
  const nodeNames = nodes.map(({ name }) => name);
  const found = <Key extends string>(keys: readonly Key[], find: (key: Key) => string | undefined) =>
    Object.fromEntries(
      keys.map((key) => [key, find(key)]).filter(([, name]) => name !== undefined),
    ) as Partial<Record<Key, string>>;
  const clips = found(CLIPS, (clip) => findClip(clipNames, body, clip));
  const sockets = found(SOCKETS, (socket) => findSocketNode(nodes, body, socket)?.node.name);
  const lostClips = CLIPS.filter((clip) => !(clip in clips));
  const lostSockets = SOCKETS.filter((socket) => !(socket in sockets));

  const clipFaults = lostClips.flatMap((clip) => {
    if (body.clips[clip]) return `no clip "${body.clips[clip]}" (clips.${clip})`;
    return clip === 'idle' && clipNames.length > 0 ? 'no clip "idle" (name one in clips.idle)' : [];
  });
  for (const clip of ['shoot', 'cast'] as const) {
    const mapped = body.clips[clip];
    if (mapped && findName(clipNames, mapped) === undefined)
      clipFaults.push(`no clip "${mapped}" (clips.${clip})`);
  }
  const nodeFaults = [
    ...lostSockets.flatMap((socket) => {
      const mapped = body.sockets[socket];
      return mapped ? `no bone or node "${mapped.node}" (sockets.${socket})` : [];
    }),
    ...(body.hide ?? []).flatMap((name) =>
      findName(nodeNames, name) === undefined ? `no node "${name}" (hide)` : [],
    ),
  ];
  if (clipFaults.length + nodeFaults.length > 0) {
    const sentences = [`it has ${[...clipFaults, ...nodeFaults].join(', ')}`];
    if (clipFaults.length > 0) sentences.push(listFound('clips', clipNames));
    if (nodeFaults.length > 0) sentences.push(listFound('bones and nodes', nodeNames));
    throw new ArtError(sentences.join('. '));
  }

  const warnings: string[] = [];
  const idled = lostClips.filter((clip) => used.clips.includes(clip));
  if (clipNames.length === 0) warnings.push('has no clips, so it never moves');
  else if (idled.length > 0) warnings.push(`plays idle for ${idled.join(', ')}: map them in "clips"`);
  const bare = lostSockets.filter((socket) => used.sockets.has(socket));
  if (bare.length > 0) warnings.push(`shows no gear on ${bare.join(', ')}: map them in "sockets"`);
  return {
    choices: { file: body.file, clips, sockets, hidden: findHidden(nodes, body, used.wearsGear) },
    warnings,
  };
}
