/** Whether the scene is in format 2, in which the line types of Boom and later ports work. */
export const hasBoomTypes = (scene: string): boolean => /^\s*scene\s+2\b/im.test(scene);
