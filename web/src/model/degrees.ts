/** For exhibits, whose angles are degrees as a scene's are. */
const RADIANS = Math.PI / 180;

export const sin = (degrees: number): number => Math.sin(degrees * RADIANS);
export const cos = (degrees: number): number => Math.cos(degrees * RADIANS);
