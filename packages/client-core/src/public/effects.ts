export {
  Batch,
  bakeSolid,
  burst,
  fadeNearEye,
  floatText,
  glowOf,
  isOnScreen,
  pinToWorld,
  solidMaterial,
  type Burst,
  type Look,
} from '../effects/index.ts';
