// A feature may draw items of its own making, even in a game with none.
import '../hero/shapes/costumes.ts';

export { AnimationState, IDLE_ACTIVITY } from '../activity/activity.ts';
export { FigureHolder, createFigure, createItemModel, type ItemModel } from '../hero/index.ts';
export { createModelBody, type ModelBody } from '../models/index.ts';
