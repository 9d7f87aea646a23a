/** What every app binds. A button goes from one step to the next. */
export interface Step {
  src: string;
  color: string | null;
  exposure: number | null;
  fieldOfView: number | null;
  far: number | null;
  fog: 'exp' | null;
  disableZoom: boolean;
  paused: boolean;
  cameraTarget: number[];
}

const first = (): Step => ({
  src: 'cube.obj',
  color: 'red',
  exposure: 2,
  fieldOfView: 40,
  far: 50,
  fog: 'exp',
  disableZoom: false,
  paused: true,
  cameraTarget: [0, 0.125, 0],
});

const CHANGES: Partial<Step>[] = [
  {},
  {},
  { color: 'blue', disableZoom: true },
  { color: null, exposure: null, fieldOfView: null, far: null, fog: null },
  { src: 'square.obj' },
];

/** Always new objects, as a render makes them. */
export const stepAt = (index: number): Step => ({ ...first(), ...CHANGES[index] });
