export type { FigureBody } from './figure-body.ts';
export { createFigure, type Figure } from './figure.ts';
export { createItemModel, type ItemModel } from './item-model.ts';
export { IDLE_MOTION, type Acting, type Motion } from './motion/motion.ts';
export { reachToward } from './reach.ts';
