// A feature may draw items of its own making, even in a game with none.
import '../hero/shapes/costumes.ts';

export { DollView, createDoll } from '../paperdoll/index.ts';
