export * from './gear/index.ts';
export * from './hero/rules.ts';
export * from './island/index.ts';
export * from './tide/rules.ts';
export * from './vec3.ts';
export * from './world/world.ts';
