import type { Slot } from '@tidewake/schema';

const RING = '...###... ....#.... ..#####.. .##...##. .#.....#. .#.....#. .#.....#. .##...##. ..#####..';
const WRIST = '......... ......... .#######. ##.....## ##.....## ######### ####.#### .#######. .........';

// prettier-ignore
/** Each slot's name, and the picture that shows while it is empty. */
export const SLOT_HINTS: Record<Slot, { name: string; picture: string }> = {
  head: { name: 'Head', picture: '....#.... ..#####.. .#######. ######### ######### ##..#..## ##..#..## ###...### ###...###' },
  chest: { name: 'Chest', picture: '.##...##. .###.###. ######### ####.#### .###.###. .###.###. .#######. ..#####.. ..#####..' },
  abdomen: { name: 'Waist', picture: '......... ...###... ####.#### ####.#### ...###... ##.....## ##.###.## ##.###.## .........' },
  upperArms: { name: 'Upper arms', picture: '......... ....####. ..####### .######## .######## ......... ######... ......... ####.....' },
  lowerArms: { name: 'Lower arms', picture: '.#######. .#######. ......... ..#####.. ..#####.. ..#####.. ......... ...###... ...###...' },
  hands: { name: 'Hands', picture: '....#.#.. ..#.#.#.# ..#.#.#.# ..####### #.####### ######### .#######. ......... ..######.' },
  upperLegs: { name: 'Upper legs', picture: '......... ####.#### ####.#### ####.#### ####.#### .###.###. ......... .###.###. .........' },
  lowerLegs: { name: 'Lower legs', picture: '..#...#.. .###.###. .###.###. ......... .###.###. .###.###. ..##.##.. ..##.##.. ..##.##..' },
  feet: { name: 'Feet', picture: '#####.... #####.... .####.... .####.... .####.... .#######. .######## .######## .##..####' },
  neck: { name: 'Neck', picture: '#.......# #.......# .#.....#. .#.....#. ..#...#.. ...#.#... ...###... ...###... ....#....' },
  leftWrist: { name: 'Left wrist', picture: WRIST },
  rightWrist: { name: 'Right wrist', picture: WRIST },
  leftRing: { name: 'Left ring', picture: RING },
  rightRing: { name: 'Right ring', picture: RING },
  weapon: { name: 'Weapon', picture: '.......## ......### .....###. .#..###.. .#####... ..###.... ..####... ##..##... ##.......' },
  ammo: { name: 'Ammo', picture: '.....#### ......### .....#### ....##..# ...##.... ####..... .###..... #.##..... .#.#.....' },
  shield: { name: 'Shield', picture: '######### ####.#### ####.#### ##.....## ####.#### .###.###. .#######. ..#####.. ....#....' },
  shirt: { name: 'Shirt', picture: '.##...##. ####.#### ######### ######### ..#####.. ..#####.. ..#####.. ..#####.. .........' },
  pants: { name: 'Pants', picture: '.#######. ......... .#######. .#######. .###.###. .###.###. .###.###. .###.###. .###.###.' },
  trinket: { name: 'Trinket', picture: '....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .##...##. .#.....#.' },
  cloak: { name: 'Cloak', picture: '...###... ..#...#.. ..##.##.. .###.###. .###.###. .###.###. ####.#### ###...### ###...###' },
};

/** The doll faces you, so its right hand is on your left. */
export const SIDE_SLOTS = {
  left: ['neck', 'shirt', 'pants', 'rightWrist', 'rightRing', 'weapon'],
  right: ['cloak', 'trinket', 'ammo', 'leftWrist', 'leftRing', 'shield'],
} as const satisfies Record<string, readonly Slot[]>;
