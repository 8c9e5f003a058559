export const SELECTORS = {
  button: "button",
  gridcell: "[role=gridcell]",
  heading: "h1, h2, h3",
  img: "img, [role=img]",
  link: "a[href]",
  list: "ul, ol, [role=list]",
  radio: "input[type=radio]",
  status: "output, [role=status]",
  switch: "[role=switch]",
  table: "table",
  textbox: "input, textarea",
};

/** Something on a screen, by its role and name, in a form that can be sent to a page. */
export interface Control {
  readonly role: string;
  readonly selector: string;
  readonly pattern: string;
}

export function control(role: keyof typeof SELECTORS, name: string | RegExp): Control {
  const pattern = typeof name === "string" ? `^${RegExp.escape(name)}$` : name.source;
  return { role, selector: SELECTORS[role], pattern };
}

/**
 * The first such control that a player could use now. It runs inside the page, so it can use
 * nothing from outside this function. Unlike Playwright's search by role it works in any browser,
 * and is light enough to run on every frame of a page that is being timed.
 */
export function findControl({ role, selector, pattern }: Control): Element | undefined {
  const labelOf = (element: Element): Element | undefined =>
    (element as HTMLInputElement).labels?.[0];
  const nameOf = (element: Element): string => {
    const caption = document.getElementById(element.getAttribute("aria-labelledby") ?? "");
    const given = element.ariaLabel ?? element.getAttribute("alt");
    return given ?? (caption ?? labelOf(element) ?? element).textContent.trim();
  };
  const name = new RegExp(pattern);
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  return [...scope.querySelectorAll(selector)]
    .filter((each) => name.test(nameOf(each)) && !each.matches(":disabled, [inert] *"))
    .map((each) => (role === "radio" && labelOf(each)) || each)
    .find((each) => each.checkVisibility());
}
