import 'gl-elements/gl-model-viewer';
