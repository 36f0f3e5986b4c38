import { describe, expect, it } from 'vitest';
import { CLIPS } from '../../src/gear/skeleton.ts';
import { clipNameIn, findClip } from '../../src/art/find-clip.ts';
import { findHidden, findSocketNode } from '../../src/art/find-nodes.ts';

const clipsOf = (names: string) =>
  CLIPS.map((clip) => findClip(names.split(','), { clips: {} }, clip) ?? '-').join();

it.each([
  [
    '2H_Melee_Attack_Chop,1H_Melee_Attack_Chop,2H_Melee_Idle,Block_Hit,Death_A_Pose,Death_A,Dodge_Backward,Dodge_Forward,Hit_A,Idle,Jump_Land,Jump_Idle,Lie_Down,Running_Strafe_Left,Running_A,Walking_A',
    'Idle,Running_A,Jump_Idle,Dodge_Forward,1H_Melee_Attack_Chop,Hit_A,Death_A',
  ],
  [
    'static,idle,walk,sprint,fall,die,attack-melee-left,attack-melee-right',
    'idle,sprint,fall,-,attack-melee-right,-,die',
  ],
  [
    'RatArmature|Rat_Attack,RatArmature|Rat_Death,RatArmature|Rat_Idle,RatArmature|Rat_Walk',
    'RatArmature|Rat_Idle,RatArmature|Rat_Walk,-,-,RatArmature|Rat_Attack,-,RatArmature|Rat_Death',
  ],
  [
    'Idle_Sword,Run_Shoot,Run,Sword_Slash,Idle_HitReact_Left,Roll,SitDown',
    'Idle_Sword,Run,-,Roll,Sword_Slash,Idle_HitReact_Left,-',
  ],
  ['Troll_Idle,trollattack01,Standing Melee Kick,Dying', 'Troll_Idle,-,-,-,Standing Melee Kick,-,Dying'],
  ['soldier_idle,soldier_backward,soldier_left,soldier_forward', 'soldier_idle,soldier_forward,-,-,-,-,-'],
  ['Idle,Fall_Forward,Roll_Forward', 'Idle,-,Fall_Forward,Roll_Forward,-,-,-'],
  ['idle,attack-kick-right,attack-punch-right,attack-melee-right', 'idle,-,-,-,attack-melee-right,-,-'],
  ['Idle,Kick,Melee', 'Idle,-,-,-,Melee,-,-'],
  [
    'Death_Knight_Idle,Death_Knight_Run,Death_Knight_Die',
    'Death_Knight_Idle,Death_Knight_Run,-,-,-,-,Death_Knight_Die',
  ],
  ['Survey,Walk,Run', 'Survey,Run,-,-,-,-,-'],
  ['Flying,spiderattack,Headbutt_Left', 'Flying,Flying,-,-,spiderattack,-,-'],
])('finds idle, run, jump, dash, attack, hit and down among %s', (names, wanted) => {
  expect(clipsOf(names)).toBe(wanted);
});

it('takes a mapped clip over any that it could find', () => {
  expect(findClip(['Run', 'Limp'], { clips: { run: 'limp' } }, 'run')).toBe('Limp');
});

it("calls a clip that nobody has named by its file's name", () => {
  const names = ['mixamo.com', 'Armature|mixamo.com|Layer0', 'Take 001', 'Slash'];
  expect(names.map((name) => clipNameIn('clips/Fast Run.glb', name))).toEqual([
    'Fast Run',
    'Fast Run',
    'Fast Run',
    'Slash',
  ]);
});

/** Each hangs from the one before. A name that ends in * is a mesh. */
const rig = (names: string) =>
  names.split(',').map((name, depth) => ({
    name: name.replace('*', ''),
    depth,
    isBone: !name.endsWith('*'),
    hasMesh: name.endsWith('*'),
  }));

describe('the right hand', () => {
  it.each([
    [
      'mixamorigLeftHand,mixamorigRightForeArm,mixamorigRightHand,mixamorigRightHandThumb1',
      'mixamorigRightHand',
    ],
    ['ORG-hand.R,hand_ik.R,DEF-hand.R', 'DEF-hand.R'],
    ['Bip01 L Hand,Bip01 R Hand,Bip01 R Finger0', 'Bip01 R Hand'],
    ['wrist.r,hand.r,handslot.r', 'handslot.r'],
    ['Hand.R*,Palm2.R', 'Palm2.R'],
    ['hand.R,righthand', 'righthand'],
  ])('among %s is %s', (names, name) => {
    expect(findSocketNode(rig(names), { sockets: {} }, 'rightHand')).toMatchObject({
      node: { name },
      isArm: false,
    });
  });

  it.each([
    ['Armature,UpperArm.R,LowerArm.R,Index1.R', 'LowerArm.R'],
    ['arm_joint_R_1,arm_joint_R_2', 'arm_joint_R_2'],
    ['torso*,arm-left*,arm-right*', 'arm-right'],
  ])('among %s is the end of %s', (names, name) => {
    expect(findSocketNode(rig(names), { sockets: {} }, 'rightHand')).toMatchObject({
      node: { name },
      isArm: true,
    });
  });
});

it('finds the other sockets on bones before meshes, and the back high on the spine', () => {
  const nodes = rig(
    'Head*,Body,mixamorig:Hips,mixamorig:Spine,mixamorig:Spine2,mixamorig:Head,mixamorig:HeadTop_End',
  );
  const found = (['head', 'back', 'hip'] as const).map(
    (socket) => findSocketNode(nodes, { sockets: {} }, socket)?.node.name,
  );
  expect(found).toEqual(['mixamorig:Head', 'mixamorig:Spine2', 'mixamorig:Hips']);
});

it('hides the weapons that a body comes holding, unless it is told what to hide or they are all that there is', () => {
  const nodes = rig('Sword_Master*,Weapon,1H_Sword_Offhand*,Round_Shield.001*');
  expect(findHidden(nodes, {})).toEqual(['1H_Sword_Offhand', 'Round_Shield.001']);
  expect([findHidden(nodes, { hide: [] }), findHidden(rig('Knight_With_Sword*'), {})]).toEqual([[], []]);
});

it('leaves a body that wears no gear one thing in each hand', () => {
  const hand = (bone: string, ...held: string[]) => [
    ...rig(bone),
    ...held.map((name) => rig(`,${name}*`)[1]!),
  ];
  const orc = [...rig('Orc*'), ...hand('Arm.R', 'Orc_Weapon')];
  const knight = [
    ...rig('Knight*'),
    ...hand('hand.l', '1H_Sword_Offhand', 'Round_Shield', 'Spike_Shield'),
    ...hand('hand.r', '1H_Sword', '2H_Sword'),
  ];
  expect([findHidden(orc, {}, false), findHidden(knight, {}, false)]).toEqual([
    [],
    ['1H_Sword_Offhand', 'Spike_Shield', '2H_Sword'],
  ]);
});
