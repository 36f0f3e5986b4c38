import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let one build run at any address and under any path prefix.
  base: './',
  resolve: { conditions: ['@tidewake/source', ...defaultClientConditions] },
  build: {
    target: 'es2023',
    // An inlined script or decoder would be a data: URL, which the content security policy refuses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
  },
});
