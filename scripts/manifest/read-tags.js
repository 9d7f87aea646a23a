import { relative } from 'node:path';
import ts from 'typescript';

const ENTRY = 'src/gl-elements.ts';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
const tagsOf = (symbol, name) =>
  symbol
    .getJsDocTags()
    .filter((tag) => tag.name === name)
    .map((tag) => ts.displayPartsToString(tag.text));
const typeText = (type, flags = 0) => ({
  text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | flags),
});
const propertiesOf = (symbol) => checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
const pathOf = (declaration) => relative('.', declaration.getSourceFile().fileName).replaceAll('\\', '/');

const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
  .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
const eventTypes = propertiesOf(exported.find((symbol) => symbol.name === 'EventDetails'));

function defaultText(value) {
  if (Number.isNaN(value)) return 'auto';
  if (!Array.isArray(value)) return String(value ?? '') || undefined;
  if (value.length && value.every(Number.isNaN)) return 'auto';
  return value.map(defaultText).join(Array.isArray(value[0]) ? '; ' : ' ') || undefined;
}

/** Whether the attribute with no value means "on". */
const worksBare = (form, parse) =>
  form.startsWith('one of') ? parse('') !== undefined : /^(nothing|anything)|or nothing$/.test(form);

/** `values` has a documented member for every attribute, even those that `HTMLElement` has a property for. */
function attributesOf(symbol, tag) {
  const values = checker.getTypeOfSymbol(propertiesOf(symbol).find(({ name }) => name === 'values'));
  return Object.entries(tag.attributeTable).map(([fieldName, { form, fallback, parse }]) => {
    const member = values.getProperty(fieldName);
    if (!member || !docOf(member)) throw new Error(`${symbol.name}.${fieldName} has no JSDoc.`);
    return {
      name: fieldName.replace(/[A-Z]/g, '-$&').toLowerCase(),
      fieldName,
      description: docOf(member),
      summary: form,
      type: typeText(checker.getTypeOfSymbol(member), ts.TypeFormatFlags.InTypeAlias),
      default: defaultText(fallback),
      bare: worksBare(form, parse) || undefined,
    };
  });
}

function fieldOf({ name, fieldName, description, type, default: fallback, bare }, symbol) {
  const declaration = propertiesOf(symbol).find((member) => member.name === fieldName)?.valueDeclaration;
  const native = declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  return {
    kind: 'field',
    name: fieldName,
    attribute: name,
    description,
    type: bare && type.text === 'number' ? { text: 'number | boolean' } : type,
    default: fallback,
    inheritedFrom: native ? { name: 'HTMLElement', package: 'global:' } : undefined,
  };
}

function isPublicMember(member) {
  const [declaration] = member.declarations ?? [];
  if (!declaration || !ts.isClassLike(declaration.parent) || !pathOf(declaration).startsWith('src/')) return false;
  const hidden = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !/^#|Callback$/.test(member.name) && docOf(member) && !tagsOf(member, 'internal').length;
}

function memberOf(member) {
  const type = checker.getTypeOfSymbol(member);
  const [signature] = type.getCallSignatures();
  const shared = { name: member.name, description: docOf(member) };
  if (!signature) return { kind: 'field', ...shared, type: typeText(type), readonly: true };
  const parameters = signature.parameters.map((parameter) => ({
    name: parameter.name,
    type: typeText(checker.getTypeOfSymbol(parameter)),
    optional: checker.isOptionalParameter(parameter.valueDeclaration),
  }));
  return { kind: 'method', ...shared, parameters, return: { type: typeText(signature.getReturnType()) } };
}

function eventOf(name) {
  const event = eventTypes.find((member) => member.name === name);
  const detail = typeText(checker.getTypeOfSymbol(event)).text;
  return { name, description: docOf(event), type: { text: `CustomEvent<${detail}>` } };
}

/** Every class that the package exports with a `@tag`, as the Custom Elements Manifest describes one. */
export async function readTags() {
  const built = await import('../../dist/lib/gl-elements.js');
  return exported
    .filter((symbol) => tagsOf(symbol, 'tag').length)
    .map((symbol) => {
      const attributes = attributesOf(symbol, built[symbol.name]);
      const fields = attributes.map((attribute) => fieldOf(attribute, symbol));
      const others = propertiesOf(symbol).filter(isPublicMember).map(memberOf);
      return {
        path: pathOf(symbol.valueDeclaration),
        name: symbol.name,
        tagName: tagsOf(symbol, 'tag')[0],
        description: docOf(symbol),
        attributes,
        members: [...fields, ...others.filter(({ name }) => !fields.some((field) => field.name === name))],
        events: tagsOf(symbol, 'fires').flatMap((names) => names.split(/,\s*/).map(eventOf)),
      };
    })
    .sort((a, b) => b.attributes.length - a.attributes.length || a.tagName.localeCompare(b.tagName, 'en'));
}
