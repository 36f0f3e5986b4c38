import { config } from 'zod';

// zod tries `new Function` as its first schema is made, and the content security policy reports that as an error.
config({ jitless: true });
