import { INK } from "./palette.ts";
import { layers, OUTLINE, type Svg } from "./pen.ts";

/** Shorter outlines cost less to repeat than to name. */
const WORTH_SHARING = 48;

/** Writes each long outline once, however often it is filled, stroked, mirrored or used to clip. */
function shareOutlines(markup: Svg): Svg {
  const outlines = [...markup.matchAll(/<path d="([^"]+)"/g)].map((match) => match[1] ?? "");
  const repeated = new Set(
    outlines.filter((d, i) => d.length > WORTH_SHARING && outlines.indexOf(d) < i),
  );
  let definitions = "";
  let body = markup;
  for (const [index, d] of [...repeated].entries()) {
    definitions += `<path id="p${index}" d="${d}"/>`;
    body = body.replaceAll(`<path d="${d}"`, `<use href="#p${index}"`);
  }
  return definitions ? `<defs>${definitions}</defs>${body}` : body;
}

/** A whole SVG file. */
export function picture(width: number, height: number, ...parts: Svg[]): Svg {
  const preamble = new Set<string>();
  const body = parts.join("").replace(/<(clipPath|style).*?<\/\1>/g, (definition) => {
    preamble.add(definition);
    return "";
  });
  return layers(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` fill="none" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linecap="round" stroke-linejoin="round">`,
    shareOutlines(layers(...preamble, body)),
    "</svg>\n",
  );
}
