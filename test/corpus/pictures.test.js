import { expect } from 'chai';
import '../support/page.js';
import { Picture, pictureOf } from '../support/pixels.js';
import { attributesFor, LIGHT, likeness } from './likeness.js';

const entries = await (await fetch('/corpus/pictures.json')).json();

const LEAST_OVERLAP = 0.98;
/** In 255: for each picture, and for the median of them all. */
const MOST_ERROR = 10;
const MOST_MEDIAN_ERROR = 3.5;

describe('each glTF picture of the corpus', () => {
  // One view for them all, so that the light is read and reduced once.
  const view = Object.assign(document.createElement('gl-model-viewer'), { paused: true, environmentImage: LIGHT });
  view.style.cssText = 'width: 256px; height: 256px';
  const errors = [];
  before(() => document.body.append(view));
  after(() => view.remove());

  for (const entry of entries) {
    it(`${entry.picture} is matched`, async () => {
      const theirs = Picture.from(await (await fetch(`/corpus/${entry.picture}`)).blob());
      const { overlap, error } = likeness(await pictureOf(Object.assign(view, attributesFor(entry))), await theirs);
      errors.push(error);
      expect(overlap, 'silhouette').to.be.at.least(LEAST_OVERLAP);
      expect(error, 'mean colour error').to.be.at.most(MOST_ERROR);
    });
  }

  it('has a small median error', () => {
    expect(errors.sort((a, b) => a - b)[errors.length >> 1]).to.be.at.most(MOST_MEDIAN_ERROR);
  });
});
