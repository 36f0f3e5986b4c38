export { foldName, lookalikeKeys, looksLike } from './lookalikes.ts';
export { chosenName, nameForGuest, namesForAccount, namesForGuest } from './new-names.ts';
