/** @jsxImportSource solid-js */
import type {} from 'gl-elements/solid';

export const right = (
  <gl-scene class="wide" auto-rotate on:pick={({ detail }) => detail.face} on:error={({ detail }) => detail.code}>
    <gl-mesh shape="torus" position={[0, 1, 0]} />
  </gl-scene>
);

export const wrong = [
  // @ts-expect-error no such keyword
  <gl-mesh shape="teapot" />,
  // @ts-expect-error another event's
  <gl-scene on:pick={({ detail }) => detail.loaded} />,
];
