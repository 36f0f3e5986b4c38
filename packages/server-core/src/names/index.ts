export { foldName, lookalikeKeys } from './lookalikes.ts';
export { chosenName, namesForAccount } from './new-names.ts';
