import { mat4 } from 'gl-matrix';

export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];
/** Column-major, in doubles: survey data sits millions of metres from the origin. */
export type Matrix = number[];

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const identity = (): Matrix => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const srgbToLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

/** Whether a matrix turns things inside out, and so reverses their winding. */
export const isMirror = (matrix: Matrix | Float32Array): boolean => mat4.determinant(matrix) < 0;
