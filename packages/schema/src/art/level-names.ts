// What the name of an object in a level says of it and of all under it. Blender adds ".001" to a copy's name.

export const isOnlySeen = (name: string): boolean => /-nocol(\.\d+)?$/i.test(name.trim());
export const isOnlySolid = (name: string): boolean => /-colonly(\.\d+)?$/i.test(name.trim());
