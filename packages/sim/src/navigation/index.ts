// Apart from the rest of the package, since no player's page needs it.
export { navigationIfReady, navigationOf } from './navigation-of.ts';
export type { Navigation, Path } from './navigation.ts';
export { walkOnFloor } from './walking.ts';

// For the server's baking.
export { bakeInputsOf, bakeMesh } from './bake.ts';
export type { NavigationMesh } from './mesh.ts';
export { setMeshSource } from './navigation-of.ts';
export { surveyFloors } from './survey.ts';
