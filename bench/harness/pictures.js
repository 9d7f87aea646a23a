import { PNG } from 'pngjs';
import { BACKGROUND } from './page.js';

const BACKGROUND_TOLERANCE = 24;
/** Of the pixels that either side covers, the share that both must cover. */
const MIN_OVERLAP = 0.95;
const MAX_COVERAGE_GAP = 0.1;
/** The mean change of a covered pixel's channels, out of 255, past which a picture was not yet the finished one. */
const MAX_LATE_CHANGE = 2;
/** In the same unit: what two ways of filtering one image may differ by. */
const MAX_PICTURE_DIFFERENCE = 8;

const pixelsOf = (png) => PNG.sync.read(png).data;
const covered = (pixels, at) =>
  BACKGROUND.some((channel, index) => Math.abs(pixels[at + index] - channel) > BACKGROUND_TOLERANCE);

/** A shadow only darkens the page, which has no green. */
const coveredByMoreThanShadow = (pixels, at) => pixels[at + 1] > BACKGROUND_TOLERANCE;

function compare(first, second, counts = covered) {
  const [a, b] = [first, second].map(pixelsOf);
  let [either, both, change] = [0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    const [inA, inB] = [counts(a, at), counts(b, at)];
    if (inA || inB) either++;
    if (inA && inB) both++;
    for (let channel = at; channel < at + 3; channel++) change += Math.abs(a[channel] - b[channel]) / 3;
  }
  return { either, overlap: both / either, change: change / either };
}

export function checkDrawn(screenshot) {
  if (!compare(screenshot, screenshot).either) throw new Error('the picture is blank');
}

export function checkFinished(timed, later) {
  if (compare(timed, later).change > MAX_LATE_CHANGE) throw new Error('the picture changed after it was timed');
}

/** Where chance decides the picture: the two sides covered about as many pixels. */
function sameCoverage(ours, theirs) {
  const [ourArea, theirArea] = [ours, theirs].map((screenshot) => compare(screenshot, screenshot).either);
  if (Math.abs(ourArea / theirArea - 1) > MAX_COVERAGE_GAP) {
    throw new Error(`it covered ${theirArea} pixels, and we covered ${ourArea}`);
  }
}

/** The two sides drew the same shape, at the same size and place. */
function sameSilhouette(ours, theirs, counts) {
  const { overlap } = compare(ours, theirs, counts);
  if (overlap < MIN_OVERLAP)
    throw new Error(`the silhouettes share only ${Math.floor(overlap * 100)}% of their pixels`);
}

/** For a picture that fills the window, and so has no silhouette. */
function samePicture(ours, theirs) {
  const { change } = compare(ours, theirs);
  if (change > MAX_PICTURE_DIFFERENCE) throw new Error(`the pictures differ by ${change.toFixed(1)} in 255`);
}

/** By a row's `compare`. */
export const COMPARISONS = {
  silhouette: sameSilhouette,
  coverage: sameCoverage,
  picture: samePicture,
  shadowless: (ours, theirs) => sameSilhouette(ours, theirs, coveredByMoreThanShadow),
};
