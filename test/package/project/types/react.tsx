import type { GlModelViewer, GlWater } from 'gl-elements/react';
import { createRef } from 'react';

export const right = (
  <gl-scene key="a" className="wide" style={{ height: 90 }} fog camera-controls="walk" onClick={(event) => event.pageX}>
    <gl-water ref={createRef<GlWater>()} preset="lake" ripples />
    <gl-particles size={0.1} colors={['red', 'gold']} life={[1, 2]} />
    <gl-model src="a.glb" onerror={({ detail, currentTarget }) => detail.code + currentTarget.src} />
  </gl-scene>
);

export const wrong = [
  // @ts-expect-error no such tag
  <gl-teapot />,
  // @ts-expect-error no such keyword
  <gl-scene tone-mapping="filmic" />,
  // @ts-expect-error another tag's
  <gl-light src="a.glb" />,
  // @ts-expect-error a server would write it as an attribute that does not exist
  <gl-scene cameraOrbit="0 90 4" />,
  // @ts-expect-error React never calls it
  <gl-scene onPick={() => {}} />,
  // @ts-expect-error nor this
  <gl-scene onLoad={() => {}} />,
  // @ts-expect-error another event's
  <gl-scene onpick={({ detail }) => detail.loaded} />,
  // @ts-expect-error another tag's
  <gl-water ref={createRef<GlModelViewer>()} />,
];
