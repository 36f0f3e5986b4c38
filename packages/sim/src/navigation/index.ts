// Apart from the rest of the package, since it loads Recast's WebAssembly, which no player's page needs.
export { navigationOf, type Navigation, type Path } from './navigation.ts';
