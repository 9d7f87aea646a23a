/** The words that an attribute takes, if it takes nothing else. */
export const keywordsOf = ({ summary }) => /^one of (.*)/.exec(summary)?.[1].split(', ');

/** An attribute's help in an editor, as Markdown. */
export const helpFor = ({ description, summary, default: fallback }) =>
  `${description}\n\nTakes ${summary}.${fallback ? ` Default: \`${fallback}\`.` : ''}`;
