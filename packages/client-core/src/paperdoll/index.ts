export { DollView } from './doll-view.tsx';
export { createDoll, type Doll } from './doll.ts';
export { fitEye, type Framing, posedPoints } from './framing.ts';
export { createPortraitPass } from './portrait-pass.ts';
