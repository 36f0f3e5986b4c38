export { readHeightmap } from './read-heightmap.ts';
