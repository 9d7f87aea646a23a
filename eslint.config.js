import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of `src/`, with the other folders that it may import. */
const LAYERS = {
  elements: ['controls', 'assets', 'effects', 'render', 'formats', 'scene'],
  controls: ['scene'],
  assets: ['formats', 'scene'],
  effects: ['render', 'gl', 'scene'],
  render: ['gl', 'scene'],
  gl: [],
  formats: ['scene'],
  scene: [],
};
const LAYERS_WITHOUT_DOM = ['formats', 'scene'];

function layerRule([layer, allowed]) {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  // A syntax selector, since `no-restricted-imports` does not see `import()`.
  const path = `/^(\\.\\.\\u002F)+(${forbidden.join('|')})\\u002F/`;
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: `[source.value=${path}]`, message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}` },
      ],
      'no-restricted-globals': LAYERS_WITHOUT_DOM.includes(layer) ? ['error', 'window', 'document', 'fetch'] : 'off',
    },
  };
}

export default [
  { ignores: ['dist', 'site', '.cache', '**/node_modules'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['src/**/*.ts'] })),
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // A tag's properties are made from its attribute table, and declared by an interface of the same name.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['test/package/**/*.{ts,tsx}'] })),
  ...Object.entries(LAYERS).map(layerRule),
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
  {
    files: ['wordpress/**/*.js'],
    languageOptions: { sourceType: 'script', globals: { wp: 'readonly', glElementsBlock: 'readonly' } },
  },
  { files: ['test/wordpress/**/*.js'], languageOptions: { globals: { wp: 'readonly' } } },
];
