// XML as a tree, within the limits of any XML file. Names lose their prefixes, which editors often leave undeclared.
import { DOMImplementation, type Document, type Element, type Node } from '@xmldom/xmldom';
import { requireWithin } from '../../../files/limits.ts';
import { localName, xmlParser } from '../../../files/xml.ts';

export function documentOf(text: string): Document {
  const document = new DOMImplementation().createDocument(null, '');
  let parent: Node = document;
  let elements = 0;
  const parser = xmlParser({
    open(tag) {
      requireWithin('xmlElements', ++elements);
      const element = document.createElement(localName(tag) || 'unnamed');
      for (const [name, value] of Object.entries(tag.attributes)) element.setAttribute(name, value);
      parent = parent.appendChild(element);
    },
    close() {
      parent = parent.parentNode ?? document;
    },
    text(content) {
      if (parent !== document && content.trim() !== '') parent.appendChild(document.createTextNode(content));
    },
  });
  // Illustrator declares its namespaces as entities. They stand for nothing here, so none can grow or be fetched.
  parser.on('doctype', (doctype) => {
    for (const [, name = ''] of doctype.matchAll(/<!ENTITY\s+([\w.-]+)/g)) parser.ENTITIES[name] = '';
  });
  parser.write(text.trimStart()).close();
  return document;
}

export function childrenOf(parent: Node): Element[] {
  const children: Element[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling)
    if (node.nodeType === node.ELEMENT_NODE) children.push(node as Element);
  return children;
}

/** The text of the first child of this name. */
export function textUnder(parent: Node, name: string): string | undefined {
  return (
    childrenOf(parent)
      .find(({ tagName }) => tagName === name)
      ?.textContent?.trim() || undefined
  );
}

/** Stops counting where the limit is passed. */
export function countOf(pattern: RegExp, text: string, most: number): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > most) break;
  return count;
}
