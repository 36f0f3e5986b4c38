export { parseDataFile, showPath, type DataFile } from './data-file.ts';
export { DATA_FILE_NAMES, readFromFolder, type DataFileName } from './data-folder.ts';
export { loadData, type DataOptions, type LoadedData } from './load-data.ts';
export { isSection, valueAt } from './overlay.ts';
export { endOf, syntaxTree, tokensOf } from './syntax-tree.ts';
export { buildMap } from './build-map.ts';
export { pathOfMap } from './check-markers.ts';
export {
  addBlanks,
  bundleFor,
  describeLanguage,
  listTextFiles,
  listTextsOfGame,
  reportLanguages,
  translatePage,
} from './texts/index.ts';
export { looseSwitches } from './check-switches.ts';
