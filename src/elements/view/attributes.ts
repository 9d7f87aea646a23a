import {
  color,
  DEGREES,
  flag,
  keyword,
  METRES,
  number,
  numberOrAuto,
  parseFlag,
  parseNumber,
  SECONDS,
  termsOf,
  text,
  vector,
  type AttributeType,
  type NumberOptions,
  type ValuesOf,
} from '../core/attribute-types.js';

const AUTO_ROTATE_DEGREES_PER_SECOND = 20;
const BARE_BLOOM = 0.5;
/** Where the camera is for each view that has a name. */
export const NAMED_VIEWS: Record<string, string> = {
  front: '0 90',
  back: '180 90',
  left: '-90 90',
  right: '90 90',
  top: '0 0',
  bottom: '0 180',
};
const AUTO = [NaN, NaN, NaN];

/** `theta phi radius` as `CameraRig` takes it. Terms left out are `auto`. */
export function parseOrbit(value: unknown): number[] | undefined {
  const [theta = NaN, phi = NaN, radius = NaN, extra] = termsOf(value);
  const angle = (term: unknown) =>
    // <model-viewer>'s pages write an endless range like this.
    /^-?infinity$/i.test(String(term)) ? NaN : parseNumber(term, { units: DEGREES, auto: true });
  const distance = parseNumber(radius, { units: { ...METRES, '%': 0.01 }, min: 0, auto: true });
  const terms = [angle(theta), angle(phi), distance, Number(String(radius).endsWith('%'))];
  return extra || terms.includes(undefined) ? undefined : (terms as number[]);
}

export const orbit = (fallback: string): AttributeType<string> => ({
  form: 'theta phi radius, such as "30deg 75deg 105%", where any term may be auto; or front, back, left, right, top, bottom',
  fallback,
  parse(value) {
    // An array, or what `camera.orbit` gives.
    const written = typeof value === 'object' ? Object.values(value!).join(' ') : String(value);
    const name = written.toLowerCase();
    const terms = parseOrbit(Object.hasOwn(NAMED_VIEWS, name) ? NAMED_VIEWS[name] : written);
    const spell = (term: number, unit: string) => (Number.isNaN(term) ? 'auto' : +term.toPrecision(12) + unit);
    // In one spelling, so that an equal value is seen to be equal.
    return (
      terms &&
      `${spell(terms[0], 'deg')} ${spell(terms[1], 'deg')} ${terms[3] ? spell(terms[2] * 100, '%') : spell(terms[2], 'm')}`
    );
  },
});

const CONTROLS = ['orbit', 'walk', 'fly', 'look', 'none'] as const;
export type ControlsName = (typeof CONTROLS)[number];

/** For a view whose default is `fallback`, and which a bare attribute gives `usual`. */
export const cameraControls = (fallback: ControlsName, usual = fallback): AttributeType<ControlsName> => ({
  ...keyword([...CONTROLS], usual),
  fallback,
});

/** Off by default, and `bare` when it is only switched on. */
const numberOrFlag = (bare: number, form: string, options: NumberOptions): AttributeType<number> => ({
  form: `nothing, or ${form}`,
  fallback: 0,
  parse(value) {
    const on = parseFlag(value);
    return on === undefined ? parseNumber(value, options) : on ? bare : 0;
  },
});

/** For a view whose HUD may have `more` parts than any view's. */
export function hudParts(more = ''): AttributeType<string> {
  const parts = termsOf(`toolbar stats crosshair help fullscreen axes views grid ${more}none`);
  return {
    form: `any of ${parts.join(', ')}`,
    fallback: '',
    parse(value) {
      const words = termsOf(value).map((word) => String(word).toLowerCase());
      return words.every((word) => parts.includes(word)) ? words.join(' ') : undefined;
    },
  };
}

export const angleOfView = () => numberOrAuto({ units: DEGREES, min: 0.01, max: 179 });

export const VIEW_ATTRIBUTES = {
  /** Describes the picture to those who cannot see it. */
  alt: text(),
  /** The URL of an image to show until the first frame, and when WebGL2 is unavailable. */
  poster: text(),
  /** When to start: near the viewport, at once, or on a click. */
  loading: keyword(['lazy', 'eager', 'interaction']),

  /** How the visitor moves the camera. With `none` the view is no Tab stop. */
  cameraControls: cameraControls('orbit'),
  /** The camera's heading, its angle down from +Y, and its distance from the target. `100%` just frames the content. */
  cameraOrbit: orbit('0deg 75deg 105%'),
  /** The least that each term of the orbit may be. */
  minCameraOrbit: orbit('auto auto auto'),
  /** The most that each term of the orbit may be. */
  maxCameraOrbit: orbit('auto auto auto'),
  /** Where the camera is. Overrides `camera-orbit`. */
  cameraPosition: vector(AUTO, { units: METRES, auto: true }),
  /** What the camera looks at. `auto` is the middle of the content. */
  cameraTarget: vector(AUTO, { units: METRES, auto: true }),
  /** The direction that is up in the picture. */
  cameraUp: vector([0, 1, 0]),
  /** Whether far things look smaller. */
  projection: keyword(['perspective', 'orthographic']),
  /** The angle seen from top to bottom. */
  fieldOfView: angleOfView(),
  /** The narrowest field of view. */
  minFieldOfView: angleOfView(),
  /** The widest field of view. */
  maxFieldOfView: angleOfView(),
  /** The height that an orthographic camera sees. */
  orthoHeight: numberOrAuto({ units: METRES, min: 1e-9 }),
  /** Nothing nearer is drawn. May be 0 in orthographic. */
  near: numberOrAuto({ units: METRES, min: 0 }),
  /** Nothing farther is drawn. */
  far: numberOrAuto({ units: METRES, min: 1e-9 }),
  /** Turns the camera about its target, by this many degrees a second. Bare, by 20. */
  autoRotate: numberOrFlag(AUTO_ROTATE_DEGREES_PER_SECOND, 'degrees a second', { units: DEGREES }),
  /** When the wheel zooms instead of scrolling the page. `focus` is after a click in the view, or with Ctrl. */
  wheelZoom: keyword(['focus', 'always', 'never']),
  /** Which swipes scroll the page. By default a vertical one does, until the visitor taps the view. */
  touchAction: keyword(['pan-y', 'pan-x', 'none']),
  /** The visitor cannot slide the picture. */
  disablePan: flag(),
  /** The visitor cannot zoom. */
  disableZoom: flag(),
  /** Multiplies how far a drag turns a camera that looks around. */
  lookSpeed: number(1),
  /** Metres a second, walking or flying. */
  moveSpeed: number(5, { units: METRES, min: 0 }),
  /** How high a walker's eye is. A quarter of this is the tallest step that can be climbed. */
  eyeHeight: number(1.8, { units: METRES, min: 1e-6 }),
  /** Walking or flying: a click hides the pointer, and the mouse then looks around until Esc. */
  pointerLock: flag(),
  /** With `look` controls, the camera follows the phone, once the visitor allows it. */
  gyroscope: flag(),
  /** Fires `hover` when what is under the pointer changes. */
  trackHover: flag(),

  /** The URL of a panorama that lights the scene in place of the studio light, or `none` for no such light. */
  environmentImage: text(),
  /** The URL of a panorama that is the background, and the light too unless `environment-image` is set. */
  skyboxImage: text(),
  /** Multiplies all light. */
  exposure: number(1, { min: 0 }),
  /** How bright light is fitted to the screen. */
  toneMapping: keyword(['neutral', 'aces', 'agx', 'none']),
  /** How strongly bright light glows. Bare, 0.5. */
  bloom: numberOrFlag(BARE_BLOOM, 'a strength of at least 0', { min: 0 }),
  /** Light glows above this linear luminance, after exposure. 1 is white. */
  bloomThreshold: number(1, { min: 0 }),
  /** How things fade with their distance from the eye. Bare, `linear`. */
  fog: keyword(['none', 'linear', 'exp'], 'linear'),
  /** What they fade to, exactly. By default the sky's horizon, or with no sky the page behind the view. */
  fogColor: color(),
  /** Nothing nearer is fogged. */
  fogStart: numberOrAuto({ units: METRES, min: 0 }),
  /** Linear fog hides all that is farther. */
  fogEnd: numberOrAuto({ units: METRES, min: 0 }),
  /** In `exp` fog, `exp(−density · distance)` of a thing still shows. */
  fogDensity: numberOrAuto({ min: 0 }),

  /** What to show over the picture, besides progress, errors, a drag hint and a pause button. `none` hides those too. */
  hud: hudParts(),
  /** Freezes the clock. */
  paused: flag(),
  /** The clock, in seconds. It runs while something moves. Setting it, even to the same value, starts afresh from there. */
  time: { ...number(0, { units: SECONDS }), restarts: true },
  /** The most frames to draw in a second. */
  maxFps: numberOrAuto({ min: 0.01 }),
  /** Pixels for each CSS pixel. `auto` is the device's, lowered only while frames are too slow. */
  pixelRatio: numberOrAuto({ min: 0.01, max: 16 }),

  /** `name=url` pairs split by `;`, for companion files that a CMS has renamed. */
  resources: text(),
  /** Sends cookies with requests to other origins. */
  withCredentials: flag(),
  /** Origins that a model file may refer to, besides its own and the page's. */
  allowOrigins: text(),
};

export type ViewValues = ValuesOf<typeof VIEW_ATTRIBUTES>;
