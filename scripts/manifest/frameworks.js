const HEAD = `import type { EventDetails } from './gl-elements.js';
import type { Attributes, ElementOf, Listener, Listeners, Merged, Properties, TagName } from './elements/markup.js';
export * from './gl-elements.js';`;

const entries = (tags) =>
  tags.map(({ tagName, description }) => `/** ${description} */\n'${tagName}': Props<'${tagName}'>;`).join('\n');

/** Adds each tag, as `props` describes a `Tag`, to the interface `list` of the framework's `module`. */
const typings =
  ({ module, list = 'JSX.IntrinsicElements', imports, props }) =>
  (tags) => {
    const [name, namespace] = list.split('.').reverse();
    const members = `interface ${name} {\n${entries(tags)}\n}`;
    return `${HEAD}
import type { ${imports} } from '${module}';
type Props<Tag extends TagName> = ${props};
declare module '${module}' {\n${namespace ? `namespace ${namespace} {\n${members}\n}` : members}\n}
`;
  };

/** Each gives the declarations that teach a framework's type checker our tags. */
export const FRAMEWORKS = {
  // React keeps these three names for events of its own, and never calls them for ours.
  react: typings({
    module: 'react',
    imports: 'DetailedHTMLProps, HTMLAttributes',
    props: `Merged<
      Omit<DetailedHTMLProps<HTMLAttributes<ElementOf<Tag>>, ElementOf<Tag>>, 'onLoad' | 'onError' | 'onProgress'>,
      Attributes[Tag] & Listeners<Tag, 'on'>
    >`,
  }),
  preact: typings({
    module: 'preact',
    imports: 'HTMLAttributes',
    props: "Merged<HTMLAttributes<ElementOf<Tag>>, Attributes[Tag] & Listeners<Tag, 'on'>>",
  }),
  solid: typings({
    module: 'solid-js',
    imports: 'JSX as Solid',
    props: "Merged<Solid.HTMLAttributes<ElementOf<Tag>>, Attributes[Tag] & Listeners<Tag, 'on:'>>",
  }),
  svelte: typings({
    module: 'svelte/elements',
    list: 'SvelteHTMLElements',
    imports: 'HTMLAttributes',
    props: "Merged<HTMLAttributes<ElementOf<Tag>>, Attributes[Tag] & Listeners<Tag, 'on' | 'on:'>>",
  }),
  // Vue's checker takes every unknown tag for a component, and turns the names in a template to camelCase.
  vue: typings({
    module: 'vue',
    list: 'GlobalComponents',
    imports: 'HTMLAttributes, PublicProps',
    props: `new () => ElementOf<Tag> & {
      $props: Merged<HTMLAttributes & PublicProps, Properties[Tag] & {
        [Type in keyof EventDetails as \`on\${PascalCase<Type>}\`]?: Listener<Tag, Type>;
      }>;
    };
type PascalCase<Name extends string> = Name extends \`\${infer First}-\${infer Rest}\`
  ? \`\${Capitalize<First>}\${PascalCase<Rest>}\`
  : Capitalize<Name>`,
  }),
};
