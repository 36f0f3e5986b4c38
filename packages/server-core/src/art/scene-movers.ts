import { MathUtils, type Node, type Root, type Scene, type vec3, type vec4 } from '@gltf-transform/core';
import { switchName } from '@tidewake/schema';
import { MOST_SWITCH_LETTERS, type BakedMover } from '@tidewake/schema/internal';
import { bakeMovers, describeRefused, listNames, type MoverDraft } from '@tidewake/sim/internal';
import { ancestorsOf, familyOf, nameOfNode } from './node-tree.ts';
import { matrixWithin, multiply } from './posed-points.ts';
import { readAnimations, type NodeTracks } from './scene-animations.ts';
import { isLamp, isMarker, switchOf } from './scene-markers.ts';
import { readSolids } from './scene-solids.ts';

export interface MovingScene {
  /** The solid triangles that stand still, in the scene's own space. */
  triangles: Float32Array;
  /** With the level's scale applied. */
  movers: BakedMover[];
  warnings: string[];
}

type Moving = ReadonlyMap<Node, NodeTracks>;

/**
 * Splits a level into what moves and what stands still, and leaves each mover at its first key. `carriers` has the
 * index of the mover that each marker is part of.
 */
export function readMovers(
  root: Root,
  scene: Scene,
  { file, scale = 1 }: { file: string; scale?: number | undefined },
): MovingScene & { carriers: Map<Node, number> } {
  const { moving, ignored } = readAnimations(root, scene);
  const nodes = scene.listChildren().flatMap(familyOf);
  const warnings = [...ignored].map(
    ([what, names]) => `${what} of ${listNames([...names])} in ${file} will not play`,
  );
  const warnOf = (some: readonly Node[], problem: string) => {
    if (some.length > 0) warnings.push(`${listNames(some.map(nameOfNode))} in ${file} ${problem}`);
  };

  const { switches, unused } = findSwitches(nodes, moving);
  warnOf(
    unused,
    'will not follow a switch: there is a "switch" property, but no animation of place or rotation',
  );
  const misnamed = [...switches]
    .filter(([, name]) => !switchName.safeParse(name).success)
    .map(([node]) => node);
  warnOf(misnamed, `will stand still: "switch" must be a name of 1 to ${MOST_SWITCH_LETTERS} letters`);
  for (const node of misnamed) moving.delete(node);
  // A lever that its own switch turns is a handle, and the place where it is used does not turn with it.
  const isHandle = (node: Node) =>
    switches.has(node) && (moving.get(node)?.rotation?.seconds.length ?? 0) > 1;
  const carrierOf = (marker: Node) =>
    [...(isHandle(marker) ? [] : [marker]), ...ancestorsOf(marker)].find((each) => moving.has(each));
  const markers = nodes.filter(isMarker);
  const isEmpty = (node: Node) => !familyOf(node).some((each) => each.getMesh() || isLamp(each));
  const empties = [...moving.keys()].filter(isEmpty);
  warnOf(
    markers.filter((marker) => empties.includes(carrierOf(marker)!)),
    'will not follow an animation that moves no mesh',
  );
  warnOf(
    empties.filter((node) => !familyOf(node).some((each) => isMarker(each) || each.getCamera())),
    'will move nothing: there is an animation, but no mesh',
  );
  for (const node of empties) moving.delete(node);

  for (const [node, tracks] of moving)
    if (!switches.has(node)) for (const track of Object.values(tracks)) track.closeLoop();

  const indices = new Map(root.listNodes().map((node, index) => [node, index]));
  // One that is refused becomes part of its parent, which must then be checked again.
  for (;;) {
    const drafts = new Map<Node | undefined, MoverDraft>();
    for (const node of nodes.filter((each) => moving.has(each))) {
      const carrier = ancestorsOf(node).find((each) => moving.has(each));
      drafts.set(node, {
        name: nameOfNode(node),
        parent: drafts.get(carrier),
        switch: switchName.safeParse(switches.get(node)).data,
        ...movementOf(node, moving.get(node)!, carrier),
        triangles: readSolids(node, moving),
        source: { node: indices.get(node)! },
      });
    }
    const { movers, refused, warped } = bakeMovers([...drafts.values()], [], scale);
    warnings.push(...describeRefused(refused, `in ${file}`));
    for (const [node, draft] of drafts) if (refused.has(draft)) moving.delete(node!);
    if (refused.size > 0) continue;
    warnOf(
      [...moving.keys()].filter((node) => warped.includes(drafts.get(node)!)),
      "may not turn as it was made to, since a parent is scaled unevenly. Apply that parent's scale",
    );
    const triangles = readSolids(scene, moving);
    for (const [node, { translation, rotation }] of moving) {
      if (translation) node.setTranslation(translation.at(0) as vec3);
      if (rotation) node.setRotation(rotation.at(0) as vec4);
    }
    const order = [...drafts.keys()];
    const carried = markers.filter(carrierOf);
    const carriers = new Map(carried.map((marker) => [marker, order.indexOf(carrierOf(marker))]));
    return { triangles, movers, warnings, carriers };
  }
}

function movementOf(
  node: Node,
  { translation, rotation }: NodeTracks,
  carrier: Node | undefined,
): Pick<MoverDraft, 'seconds' | 'steps' | 'matrixAt'> {
  const tracks = [translation ?? [], rotation ?? []].flat().filter(({ seconds }) => seconds.length > 1);
  const start = Math.min(...tracks.map(({ seconds }) => seconds[0]!));
  const above = matrixWithin(node.getParentNode(), carrier);
  return {
    seconds: Math.max(...tracks.map(({ seconds }) => seconds.at(-1)!)) - start,
    steps: tracks.flatMap(({ steps }) => steps).map((time) => time - start),
    matrixAt: (seconds) =>
      multiply(
        above,
        MathUtils.compose(
          (translation?.at(start + seconds) as vec3 | undefined) ?? node.getTranslation(),
          (rotation?.at(start + seconds) as vec4 | undefined) ?? node.getRotation(),
          node.getScale(),
          [...above],
        ),
      ),
  };
}

/**
 * The `switch` of each mover that has one. People set it on the animated object, or on the door under an animated
 * hinge, or on a group that holds both leaves of a gate. It never passes through another mover.
 */
function findSwitches(
  nodes: readonly Node[],
  moving: Moving,
): { switches: Map<Node, unknown>; unused: Node[] } {
  const switches = new Map<Node, unknown>();
  const unused = new Set(nodes.filter((node) => switchOf(node) !== undefined && !isMarker(node)));
  for (const node of moving.keys()) {
    // A lever that rides a mover does not drive it, and a group of other movers speaks only for those.
    const partsOf = (parent: Node): Node[] =>
      parent
        .listChildren()
        .filter((child) => !isMarker(child) && !familyOf(child).some((each) => moving.has(each)))
        .flatMap((child) => [child, ...partsOf(child)]);
    const ancestors = ancestorsOf(node);
    const carrier = ancestors.findIndex((each) => moving.has(each));
    const groups = carrier < 0 ? ancestors : ancestors.slice(0, carrier);
    const owners = [node, ...partsOf(node), ...groups].filter((each) => switchOf(each) !== undefined);
    if (owners[0]) switches.set(node, switchOf(owners[0]));
    for (const owner of owners) unused.delete(owner);
  }
  return { switches, unused: [...unused] };
}
