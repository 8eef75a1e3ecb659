type Attributes = Record<string, string | number | undefined>;
type Child = Node | string;

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  // Strings become text nodes, so no text is ever read as markup.
  element.append(...children);
  return element;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function setClasses(element: Element, classes: Record<string, boolean | undefined>): void {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on === true);
}

/** Sets a `data-` attribute, or removes it. */
export function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) delete element.dataset[name];
  else if (element.dataset[name] !== value) element.dataset[name] = value;
}

/** Through the style object, since the content security policy forbids style attributes. */
export function setPixels<T extends HTMLElement | SVGElement>(
  element: T,
  properties: Record<string, number>,
): T {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, `${value}px`);
  return element;
}

const rendered = new WeakMap<Element, string>();

/** Rebuilds an element's children only when what they show has changed. */
export function renderOnChange(element: Element, shown: unknown, children: () => Child[]): void {
  const key = JSON.stringify(shown);
  if (rendered.get(element) === key) return;
  rendered.set(element, key);
  element.replaceChildren(...children());
}
