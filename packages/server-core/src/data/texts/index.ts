export { listTextsOfGame, type SourceText } from './game-texts.ts';
export { bundleFor, loadTexts, type GameTexts } from './load-texts.ts';
export { listTextFiles } from './text-files.ts';
export { pageTexts, translatePage } from './translate-page.ts';
export { addBlanks } from './add-blanks.ts';
export { describeLanguage, reportLanguages } from './report.ts';
