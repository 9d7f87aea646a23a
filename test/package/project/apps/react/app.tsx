import type {} from 'gl-elements/react';
import { useEffect, useState } from 'react';
import { stepAt } from '../state.js';

export function App({ onReady }: { onReady?: () => void }) {
  const [index, setIndex] = useState(0);
  const [picked, setPicked] = useState('');
  const [mover, setMover] = useState('');
  const [loads, setLoads] = useState(0);
  // React adds no listener to a custom element while it hydrates, so these wait for the next render.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  useEffect(() => void (mounted && onReady?.()), [mounted, onReady]);
  const step = stepAt(index);
  return (
    <main>
      <gl-model-viewer
        src={step.src}
        color={step.color}
        exposure={step.exposure}
        field-of-view={step.fieldOfView}
        far={step.far}
        fog={step.fog}
        disable-zoom={step.disableZoom}
        paused={step.paused}
        camera-target={step.cameraTarget.join(' ')}
        camera-orbit="0deg 90deg 4m"
        shading="unlit"
        fog-density="0"
        auto-rotate
        bloom
        bloom-threshold="9"
        onpick={mounted ? ({ detail }) => setPicked(`${detail.element.localName} ${detail.face}`) : undefined}
        oncamera-change={mounted ? ({ detail }) => setMover(detail.source) : undefined}
        onload={mounted ? () => setLoads(loads + 1) : undefined}
      >
        <gl-mesh position="1.5 0.125 0" size={0.5} shading="unlit" color="lime" hidden={step.disableZoom} />
      </gl-model-viewer>
      <button onClick={() => setIndex(index + 1)}>{`Step ${index}`}</button>
      <output id="picked">{picked}</output>
      <output id="mover">{mover}</output>
      <output id="loads">{loads}</output>
    </main>
  );
}
