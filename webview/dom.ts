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

/** Remembers what each element last showed, so that one which has not changed can be left alone. */
export class Changes {
  private readonly last = new WeakMap<Element, string>();

  /** Whether `shown` differs from the last time that this element was asked about. */
  isNew(element: Element, shown: string): boolean {
    if (this.last.get(element) === shown) return false;
    this.last.set(element, shown);
    return true;
  }

  /** For an element that something else has changed. */
  forget(element: Element): void {
    this.last.delete(element);
  }
}

const rendered = new Changes();

/** Rebuilds an element's children only when what they show has changed. */
export function renderOnChange(element: Element, shown: unknown, children: () => Child[]): void {
  if (rendered.isNew(element, JSON.stringify(shown))) element.replaceChildren(...children());
}
