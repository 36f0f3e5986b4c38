// A file of its own, since Vite puts these imports first, and the page must set itself up before any feature loads.
export const features = import.meta.glob('../../../game/features/*/{shared,client}.{ts,tsx}', {
  eager: true,
});
