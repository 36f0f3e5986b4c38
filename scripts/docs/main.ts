// Checks the links and the code of every page, or of those that are named: npm run test:docs -- docs/recipes.md
import { checkCode } from './check-code.ts';
import { checkLinks } from './check-links.ts';
import { allPages, readPage } from './pages.ts';

const named = process.argv.slice(2);
const pages = (named.length > 0 ? named : allPages()).map(readPage);
const problems = [...pages.flatMap(checkLinks), ...pages.flatMap(checkCode)];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
