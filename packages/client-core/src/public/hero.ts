export {
  AnimationState,
  IDLE_ACTIVITY,
  FigureHolder,
  createFigure,
  createItemModel,
  type ItemModel,
} from '../hero/index.ts';
export { createModelBody, type ModelBody } from '../models/index.ts';
