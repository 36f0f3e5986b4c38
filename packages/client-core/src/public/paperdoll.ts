export { DollView, createDoll } from '../paperdoll/index.ts';
