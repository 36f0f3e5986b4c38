import {
  CLIPS,
  findClip,
  findName,
  findSocketNode,
  SOCKETS,
  type BodyModel,
  type SocketName,
} from '@tidewake/schema';
import type { ModelContents } from './inspect-model.ts';
import { ArtError, listFound } from './problem.ts';

/**
 * Throws an ArtError for the names in a body's entry that its file lacks, and returns what will not show.
 * @param usedSockets those that some item's model is on
 */
export function checkBody(
  body: BodyModel,
  { nodeNames, clipNames }: ModelContents,
  usedSockets: ReadonlySet<SocketName>,
): string[] {
  const lostClips = CLIPS.filter((clip) => findClip(clipNames, body, clip) === undefined);
  const lostSockets = SOCKETS.filter((socket) => findSocketNode(nodeNames, body, socket) === undefined);

  const clipFaults = lostClips.flatMap((clip) => {
    if (body.clips[clip]) return `no clip "${body.clips[clip]}" (clips.${clip})`;
    return clip === 'idle' && clipNames.length > 0 ? 'no clip "idle" (name one in clips.idle)' : [];
  });
  const nodeFaults = [
    ...lostSockets.flatMap((socket) => {
      const mapped = body.sockets[socket];
      return mapped ? `no bone or node "${mapped.node}" (sockets.${socket})` : [];
    }),
    ...body.hide.flatMap((name) =>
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
  if (clipNames.length === 0) warnings.push('has no clips, so it never moves');
  else if (lostClips.length > 0) warnings.push(`plays idle for ${lostClips.join(', ')}: map them in "clips"`);
  const bare = lostSockets.filter((socket) => usedSockets.has(socket));
  if (bare.length > 0) warnings.push(`shows no gear on ${bare.join(', ')}: map them in "sockets"`);
  return warnings;
}
