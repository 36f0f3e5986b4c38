export { createFigure, type Figure } from './figure.ts';
export { createItemModel, type ItemModel } from './item-model.ts';
export { IDLE_ACTIVITY, type Activity } from '../activity/activity.ts';
export { reachToward } from './reach.ts';
export { addItemPart } from './shapes/index.ts';
export { FigureHolder } from './figure-holder.ts';
