export {
  Acting,
  IDLE_ACTIVITY,
  Stand,
  createFigure,
  createItemModel,
  type ItemModel,
} from '../hero/index.ts';
