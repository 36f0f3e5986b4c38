import type { Node } from '@gltf-transform/core';
import { type Face, type Point } from '@tidewake/sim';
import { LevelFile, type ColouredFace } from '@tidewake/tools/internal/levels';
import { Euler, IcosahedronGeometry, Quaternion } from 'three';

const BALL = new IcosahedronGeometry(1, 1).getAttribute('position');
const [SKIN, BELLY, SPOTS] = ['#7d5bb5', '#e8d9a8', '#8fe84f'];

function ball([x, y, z]: Point, [width, height, depth]: Point, paint: (y: number) => string): ColouredFace[] {
  return Array.from({ length: BALL.count / 3 }, (_, triangle) => {
    const face: Face = [0, 1, 2].map((corner) => {
      const at = 3 * triangle + corner;
      return [x + BALL.getX(at) * width, y + BALL.getY(at) * height, z + BALL.getZ(at) * depth];
    });
    return {
      face,
      colour: paint(BALL.getY(3 * triangle) + BALL.getY(3 * triangle + 1) + BALL.getY(3 * triangle + 2)),
    };
  });
}

type Keys = Partial<Record<'translation' | 'rotation' | 'scale', Point[]>>;

/** A cave toad of rigid parts, with the clips that a creature plays. It faces +Z. */
export function spitter(): LevelFile {
  const file = new LevelFile();
  const plain = (colour: string) => () => colour;
  const both = (make: (side: number) => ColouredFace[]) => [-1, 1].flatMap(make);
  const body = file.mesh('body', [
    ...ball([0, 0.42, -0.1], [0.48, 0.38, 0.55], (y) => (y < -1 ? BELLY : SKIN)),
    ...both((side) => [
      ...ball([side * 0.45, 0.2, -0.3], [0.18, 0.2, 0.3], plain('#654796')),
      ...ball([side * 0.33, 0.12, 0.35], [0.11, 0.13, 0.17], plain('#654796')),
      ...ball([side * 0.22, 0.74, -0.25], [0.11, 0.08, 0.11], plain(SPOTS)),
    ]),
  ]);
  const head = file.mesh('head', [
    ...ball([0, 0.08, 0.15], [0.36, 0.22, 0.33], plain(SKIN)),
    ...ball([0, 0.02, 0.42], [0.2, 0.06, 0.08], plain('#2a1c3f')),
    ...both((side) => [
      ...ball([side * 0.2, 0.29, 0.22], [0.12, 0.12, 0.12], plain('#ffd23a')),
      ...ball([side * 0.21, 0.3, 0.31], [0.04, 0.08, 0.04], plain('#16121f')),
    ]),
  ]);
  const throat = file.mesh('throat', ball([0, 0, 0], [0.22, 0.15, 0.2], plain(SPOTS)));
  body.addChild(head.setTranslation([0, 0.62, 0.22]).addChild(throat.setTranslation([0, -0.14, 0.22])));

  const [none, whole] = [
    [0, 0, 0],
    [1, 1, 1],
  ] as const;
  addClip(file, 'Idle', 1.6, [[throat, { scale: [whole, [1.2, 1.3, 1.2], whole] }]]);
  addClip(file, 'Run', 0.4, [
    [
      body,
      {
        translation: [none, [0, 0.22, 0], none],
        rotation: [
          [0.1, 0, 0],
          [-0.25, 0, 0],
          [0.1, 0, 0],
        ],
      },
    ],
  ]);
  addClip(file, 'Attack', 0.5, [
    [throat, { scale: [[1.7, 1.9, 1.7], [2, 2.3, 2], [0.7, 0.7, 0.7], whole] }],
    [head, { rotation: [[-0.3, 0, 0], [-0.5, 0, 0], [0.25, 0, 0], none] }],
  ]);
  addClip(file, 'Hit', 0.3, [[body, { scale: [[1.2, 0.75, 1.2], whole] }]]);
  addClip(file, 'Death', 0.5, [
    [body, { translation: [none, [0, 0.9, 0], [0, 0.85, 0]], rotation: [none, [0, 0, 1.6], [0, 0, 3.1]] }],
  ]);
  return file;
}

/** Keys are spread evenly over the clip, and rotations are in radians about X, Y and Z. */
function addClip({ document }: LevelFile, name: string, seconds: number, moves: [Node, Keys][]): void {
  const clip = document.createAnimation(name);
  const accessor = (values: number[]) =>
    document.createAccessor('', document.getRoot().listBuffers()[0]).setArray(new Float32Array(values));
  for (const [node, paths] of moves) {
    for (const [path, keys] of Object.entries(paths) as [keyof Keys, Point[]][]) {
      const isTurn = path === 'rotation';
      const values = keys.flatMap((key) =>
        isTurn ? new Quaternion().setFromEuler(new Euler(...key)).toArray() : [...key],
      );
      const sampler = document
        .createAnimationSampler()
        .setInput(accessor(keys.map((_, index) => (seconds * index) / (keys.length - 1))))
        .setOutput(accessor(values).setType(isTurn ? 'VEC4' : 'VEC3'));
      clip
        .addSampler(sampler)
        .addChannel(
          document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler),
        );
    }
  }
}
