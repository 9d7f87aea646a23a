import { Outline } from '../../../effects/outline/outline.js';
import { readColor } from '../../core/colors.js';
import type { Feature } from '../../core/features.js';
import type { ModelController } from '../model-controller.js';
import { readParts } from '../named-parts.js';

export default function selectedParts(model: ModelController): Feature {
  const { tag, values, stage } = model;
  const outline = tag.node.add(new Outline());
  return {
    apply(changed) {
      if (!changed('selectedParts', 'outlineColor')) return;
      if (changed('selectedParts')) outline.meshes = readParts(model, 'selectedParts');
      if (tag.stage) outline.color = readColor(tag, 'outlineColor', values.outlineColor) ?? outline.color;
      stage.invalidate();
    },
    dispose: () => outline.remove(),
  };
}
