export type { FigureBody } from '../acting/figure-body.ts';
export { createFigure, type Figure } from './figure.ts';
export { createItemModel, type ItemModel } from './item-model.ts';
export { Acting, IDLE_ACTIVITY, type Activity } from '../acting/activity.ts';
export { reachToward } from './reach.ts';
export { addItemPart } from './shapes/index.ts';
export { Stand } from './stand.ts';
