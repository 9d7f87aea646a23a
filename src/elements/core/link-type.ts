import type { AttributeType } from './attribute-types.js';

/** A URL for the visitor to follow. Only schemes that run no script pass, as the browser itself reads the URL. */
export const link = (): AttributeType<string> => ({
  form: 'the URL of a page or a file',
  fallback: '',
  parse(value) {
    const { protocol } = Object.assign(document.createElement('a'), { href: String(value) });
    return /^(https?|file|mailto|tel|sms):$/.test(protocol) ? String(value) : undefined;
  },
});
