import { text, type Item, type Slot, type Text } from '@tidewake/schema';
import { ARMOUR_SLOTS } from '@tidewake/schema/internal';

const RING = '...###... ....#.... ..#####.. .##...##. .#.....#. .#.....#. .#.....#. .##...##. ..#####..';
const WRIST = '......... ......... .#######. ##.....## ##.....## ######### ####.#### .#######. .........';

// prettier-ignore
/** Each slot's name, and the picture that shows while it is empty. */
export const SLOT_HINTS: Record<Slot, { name: Text; picture: string }> = {
  head: { name: text('Head'), picture: '....#.... ..#####.. .#######. ######### ######### ##..#..## ##..#..## ###...### ###...###' },
  chest: { name: text('Chest'), picture: '.##...##. .###.###. ######### ####.#### .###.###. .###.###. .#######. ..#####.. ..#####..' },
  abdomen: { name: text('Waist'), picture: '......... ...###... ####.#### ####.#### ...###... ##.....## ##.###.## ##.###.## .........' },
  upperArms: { name: text('Upper arms'), picture: '......... ....####. ..####### .######## .######## ......... ######... ......... ####.....' },
  lowerArms: { name: text('Lower arms'), picture: '.#######. .#######. ......... ..#####.. ..#####.. ..#####.. ......... ...###... ...###...' },
  hands: { name: text('Hands'), picture: '....#.#.. ..#.#.#.# ..#.#.#.# ..####### #.####### ######### .#######. ......... ..######.' },
  upperLegs: { name: text('Upper legs'), picture: '......... ####.#### ####.#### ####.#### ####.#### .###.###. ......... .###.###. .........' },
  lowerLegs: { name: text('Lower legs'), picture: '..#...#.. .###.###. .###.###. ......... .###.###. .###.###. ..##.##.. ..##.##.. ..##.##..' },
  feet: { name: text('Feet'), picture: '#####.... #####.... .####.... .####.... .####.... .#######. .######## .######## .##..####' },
  neck: { name: text('Neck'), picture: '#.......# #.......# .#.....#. .#.....#. ..#...#.. ...#.#... ...###... ...###... ....#....' },
  leftWrist: { name: text('Left wrist'), picture: WRIST },
  rightWrist: { name: text('Right wrist'), picture: WRIST },
  leftRing: { name: text('Left ring'), picture: RING },
  rightRing: { name: text('Right ring'), picture: RING },
  weapon: { name: text('Weapon'), picture: '.......## ......### .....###. .#..###.. .#####... ..###.... ..####... ##..##... ##.......' },
  ammo: { name: text('Ammo'), picture: '.....#### ......### .....#### ....##..# ...##.... ####..... .###..... #.##..... .#.#.....' },
  shield: { name: text('Shield'), picture: '######### ####.#### ####.#### ##.....## ####.#### .###.###. .#######. ..#####.. ....#....' },
  shirt: { name: text('Shirt'), picture: '.##...##. ####.#### ######### ######### ..#####.. ..#####.. ..#####.. ..#####.. .........' },
  pants: { name: text('Pants'), picture: '.#######. ......... .#######. .#######. .###.###. .###.###. .###.###. .###.###. .###.###.' },
  trinket: { name: text('Trinket'), picture: '....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .##...##. .#.....#.' },
  cloak: { name: text('Cloak'), picture: '...###... ..#...#.. ..##.##.. .###.###. .###.###. .###.###. ####.#### ###...### ###...###' },
};

const MOVE_LABELS: Partial<Record<Slot, Text>> = {
  leftWrist: text('To left wrist'),
  rightWrist: text('To right wrist'),
  leftRing: text('To left ring'),
  rightRing: text('To right ring'),
};

/** For the button that moves something worn to this slot. */
export const moveLabel = (slot: Slot): Text =>
  MOVE_LABELS[slot] ?? text('To {slot}', { slot: SLOT_HINTS[slot].name });

/** The doll faces you, so its right hand is on your left. */
const SIDE_SLOTS = {
  left: ['neck', 'shirt', 'pants', 'rightWrist', 'rightRing', 'weapon'],
  right: ['cloak', 'trinket', 'ammo', 'leftWrist', 'leftRing', 'shield'],
} as const satisfies Record<string, readonly Slot[]>;

/** The slots that some item fits: on each side of the doll, and behind the Slots button. */
export function slotsInUse(items: Iterable<Item>): Record<'left' | 'right' | 'armour', Slot[]> {
  const used = new Set([...items].flatMap((item) => item.slots));
  const among = (slots: readonly Slot[]) => slots.filter((slot) => used.has(slot));
  return { left: among(SIDE_SLOTS.left), right: among(SIDE_SLOTS.right), armour: among(ARMOUR_SLOTS) };
}
