export { heroHasSomethingToLose } from '../picker/index.ts';
