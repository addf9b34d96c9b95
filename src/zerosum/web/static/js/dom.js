// Small helpers for building the page. Strings always become text, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child != null));
  return node;
}

/** Put a message in its place, or hide the place when there is none. */
export function showText(node, message) {
  node.hidden = !message;
  node.textContent = message ?? "";
}

/** The one way in for markup. It comes from the package's HTML writer, which escapes whatever a user typed. */
export function written(html) {
  const node = element("div", { class: "written" });
  node.innerHTML = html;
  return node;
}

/** A bar filled to `share` of its length. */
export function bar(share) {
  const node = element("span", { class: "bar", "aria-hidden": "true" });
  node.style.setProperty("--share", share);
  return node;
}
