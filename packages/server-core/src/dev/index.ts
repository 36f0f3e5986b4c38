export { devRoutes } from './dev-routes.ts';
export { LiveData } from './live-data.ts';
