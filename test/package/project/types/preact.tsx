/** @jsxImportSource preact */
import type {} from 'gl-elements/preact';

export const right = (
  <gl-scene class="wide" auto-rotate onpick={({ detail }) => detail.face} onerror={({ detail }) => detail.code}>
    <gl-mesh shape="torus" position={[0, 1, 0]} />
  </gl-scene>
);

export const wrong = [
  // @ts-expect-error no such keyword
  <gl-mesh shape="teapot" />,
  // @ts-expect-error another event's
  <gl-scene onpick={({ detail }) => detail.loaded} />,
];
