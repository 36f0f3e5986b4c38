import { defineFeature } from '@tidewake/schema';

/** Teaches a new player one thing at a time. Other features add the lessons about themselves. */
export const hints = defineFeature({ name: 'hints' });
