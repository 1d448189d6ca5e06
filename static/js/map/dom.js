/** Children that are strings go in as text, never as markup. */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// A third pixel to the point would more than double the painting, for little that the eye can see.
export const pixelRatio = () => Math.min(window.devicePixelRatio || 1, 2.5);

/** The context of a new canvas, scaled so that it is drawn on in CSS pixels. */
export function newContext(width, height = width) {
  const canvas = element("canvas");
  canvas.width = Math.ceil(width * pixelRatio());
  canvas.height = Math.ceil(height * pixelRatio());
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const context = canvas.getContext("2d");
  context.scale(canvas.width / width, canvas.height / height);
  context.lineCap = context.lineJoin = "round";
  return context;
}

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** "dense-forest" as "Dense forest". */
export const asWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
