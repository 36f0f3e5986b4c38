export { Piece, type Paint, type Shape } from '../shapes/piece.ts';
export { ball, box, column, disc, hoop, prism, shell, slab, spike, trunk, tube } from '../shapes/solids.ts';
