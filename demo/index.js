// Shows each live example's own markup beside it. It is read before the tags are defined and add attributes of their own.
for (const figure of document.querySelectorAll('.showcase figure')) {
  const markup = figure.firstElementChild.outerHTML.replace(/\n {10}/g, '\n').replaceAll('=""', '');
  figure.lastElementChild.append(Object.assign(document.createElement('pre'), { textContent: markup }));
}

await import('../dist/browser/gl-elements.js');
