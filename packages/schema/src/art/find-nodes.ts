import type { SocketName } from '../gear/skeleton.ts';
import type { BodyModel } from './models.ts';
import { best, findName, wordsOf } from './names.ts';

export interface RigNode {
  name: string;
  isBone: boolean;
  hasMesh: boolean;
  /** How many nodes it hangs under. */
  depth: number;
}

const HAND = ['handslot', 'slot', 'hand', 'palm', 'fist', 'wrist', 'paw'];
const ARM = ['forearm', 'lowerarm', 'elbow', 'arm', 'upperarm'];
/** What rigs call the place of each socket, best first. */
const PLACES: Record<SocketName, readonly string[]> = {
  rightHand: [...HAND, ...ARM],
  leftHand: [...HAND, ...ARM],
  head: ['head'],
  back: ['back', 'chest', 'torso', 'spine', 'ribcage', 'body'],
  hip: ['hip', 'hips', 'pelvis', 'waist', 'torso', 'body'],
};

/** Fingers, tips, and the bones that only steer others. */
const NOT_A_PLACE =
  /^(thumb|index|middle|ring|pinky|little|fingers?|ik|fk|pole|target|ctrl|control|mch|org|twist|roll|end|top|nub|tip|leg|foot|hind)$/;
const WEAPON =
  /^(weapon|sword|greatsword|shield|axe|bow|crossbow|staff|wand|dagger|knife|gun|pistol|rifle|club|mace|spear|hammer|spellbook)$/;

const OFF_HAND = /off_?hand/i;

/** With `righthand` as two words, and `LowerArm` as one. */
const placeWords = (name: string) =>
  wordsOf(name)
    .flatMap((word) => /^\w*?(left|right)(\w+)$/.exec(word)?.slice(1) ?? word)
    .join(' ')
    .replace(/\b(fore|lower|upper) arm\b/, '$1arm')
    .split(' ');

function sideOf(words: readonly string[]): SocketName | undefined {
  if (words.includes('right') || words.includes('r')) return 'rightHand';
  return words.includes('left') || words.includes('l') ? 'leftHand' : undefined;
}

function scoresOf({ name, isBone, hasMesh, depth }: RigNode, socket: SocketName): number[] | undefined {
  const words = placeWords(name);
  const isHand = socket === 'rightHand' || socket === 'leftHand';
  const rank = PLACES[socket].findIndex((place) => words.includes(place));
  if (
    rank < 0 ||
    sideOf(words) !== (isHand ? socket : undefined) ||
    words.some((word) => NOT_A_PLACE.test(word))
  )
    return undefined;
  // The last bone of an arm or a spine is the one nearest to the hand or the shoulders.
  const prefersLast = socket === 'back' || (isHand && rank >= HAND.length);
  const isMadeForIt = words.includes('handslot') || name.toLowerCase() === socket.toLowerCase();
  return [
    Number(hasMesh && !isBone),
    Number(!isMadeForIt),
    rank,
    Number(!isBone),
    prefersLast ? -depth : depth,
  ];
}

/**
 * The node for a socket: the mapped one, or else the one whose words fit best, with bones and empties before meshes.
 * `isArm` says that the rig has no hand, so that gear belongs at the node's far end.
 */
export function findSocketNode<Node extends RigNode>(
  nodes: readonly Node[],
  { sockets }: Pick<BodyModel, 'sockets'>,
  socket: SocketName,
): { node: Node; isArm: boolean } | undefined {
  const mapped = sockets[socket];
  if (mapped) {
    // A mesh often has the name of the bone that moves it.
    const bonesFirst = nodes.toSorted((a, b) => Number(b.isBone) - Number(a.isBone));
    const name = findName(
      bonesFirst.map((node) => node.name),
      mapped.node,
    );
    const node = bonesFirst.find((each) => each.name === name);
    return node && { node, isArm: false };
  }
  const node = best(nodes, (each) => scoresOf(each, socket));
  const has = (places: string[]) => placeWords(node!.name).some((word) => places.includes(word));
  return node && { node, isArm: has(ARM) && !has(HAND) };
}

/**
 * The nodes not to draw: those listed, or else the weapons and shields that a pack's body comes holding. A body that
 * wears no gear, such as a creature, loses only the spares, where one bone holds several.
 * @param nodes each after the one that it hangs from
 */
export function findHidden(
  nodes: readonly RigNode[],
  { hide }: Pick<BodyModel, 'hide'>,
  wearsGear = true,
): string[] {
  const names = nodes.map(({ name }) => name);
  if (hide) return hide.flatMap((name) => findName(names, name) ?? []);
  const meshes = nodes.filter(({ hasMesh }) => hasMesh);
  const weapons = meshes.filter(({ name }) => WEAPON.test(wordsOf(name.replace(OFF_HAND, '')).at(-1) ?? ''));
  if (weapons.length === meshes.length) return [];

  const parentOf = (node: RigNode) =>
    nodes.slice(0, nodes.indexOf(node)).findLast(({ depth }) => depth < node.depth);
  const isSpare = (weapon: RigNode) => {
    const holder = parentOf(weapon);
    const held = weapons.filter((each) => parentOf(each) === holder);
    return holder?.isBone && weapon !== best(held, ({ name }) => [Number(OFF_HAND.test(name))]);
  };
  return weapons.filter((weapon) => wearsGear || isSpare(weapon)).map(({ name }) => name);
}
