export { foldName, lookalikeKeys, looksLike } from './lookalikes.ts';
export { chosenName, namesForAccount } from './new-names.ts';
