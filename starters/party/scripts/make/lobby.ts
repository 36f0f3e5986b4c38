// The lobby: a playground to try the controls in while friends get ready.
import { rainbow } from './parts/palette.ts';
import { ToyLevel } from './parts/toy-level.ts';

const level = new ToyLevel();
level.disc({ top: [0, 0, 0], radius: 14, height: 1.5, colour: rainbow(3) });
level.marker('home', [0, 0, 4], { type: 'spawn', yawDegrees: 90 });
await level.save('lobby');
