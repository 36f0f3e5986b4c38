export type { FigureBody } from './figure-body.ts';
export { createFigure, type Figure } from './figure.ts';
export { createItemModel, type ItemModel } from './item-model.ts';
export { IDLE_ACTIVITY, type Acting, type Activity } from './animation/activity.ts';
export { reachToward } from './reach.ts';
