// Finds what a build uses that the oldest supported browsers lack, by MDN's compatibility data.
// It goes by names, so it cannot tell whether the code looks for a feature before using it.
import mdn from "@mdn/browser-compat-data" with { type: "json" };
import { parseAst } from "vite";
import { OLDEST_BROWSERS } from "../../tools/oldest-browsers.ts";

const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** The first version of a browser with a feature, if it still has it. Partial support counts. */
export function firstVersion(feature, browser, prefix = undefined) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .filter((each) => !each.flags && !each.alternative_name && each.prefix === prefix)
    .filter((each) => each.version_added && (!each.version_removed || each.partial_implementation))
    .map((each) => each.version_added.replace("≤", ""))
    .sort(compare)[0];
}

/** `prefixes` are those under which the build has the feature too. */
function isTooNew(feature, prefixes = []) {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [undefined, ...prefixes].every(
      (prefix) => compare(firstVersion(feature, browser, prefix) ?? "never", oldest) > 0,
    ),
  );
}

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

const CLASSES = { ...mdn.api, ...mdn.javascript.builtins };
const INSTANCES = { navigator: "Navigator", document: "Document", crypto: "Crypto" };
const MEMBERS = Map.groupBy(Object.values(CLASSES).flatMap(Object.entries), ([name]) =>
  name.replace("_static", ""),
);
const PATTERNS = mdn.javascript.regular_expressions;
const REGEX_SYNTAX = [
  ["lookbehind", /\(\?<[=!]/, PATTERNS.lookbehind_assertion],
  ["regex modifier", /\(\?-?[ims]+:/, PATTERNS.modifier],
];

function* nodesOf(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* nodesOf(child);
  }
}

const memberName = (node) =>
  node?.type === "MemberExpression" && !node.computed ? node.property.name : undefined;

/** Each of a script's nodes may use some features, given as [name, MDN's entry or entries]. */
function* featuresOf(node, defined) {
  const global = (name) => [name, own(CLASSES, name) ?? own(mdn.api.Window, name)];
  if (["NewExpression", "CallExpression"].includes(node.type)) {
    yield global(node.callee.name);
    const method = memberName(node.callee);
    // Whose method this is cannot be known, so it counts if no class has had one for long enough.
    if (MEMBERS.has(method) && !defined.has(method)) {
      yield [`.${method}()`, ...MEMBERS.get(method).map(([, feature]) => feature)];
    }
    const source = node.callee.object;
    const makesIterator =
      memberName(source?.callee) === "matchAll" ||
      (/^(keys|values|entries)$/.test(memberName(source?.callee)) && !source.arguments.length);
    if (makesIterator) yield [`Iterator's ${method}`, own(CLASSES.Iterator, method)];
  }
  const member = memberName(node);
  if (member && node.object.name) {
    const owner = own(CLASSES, own(INSTANCES, node.object.name) ?? node.object.name);
    if (node.object.name === "Intl" || !owner?.__compat || !isTooNew(owner)) {
      yield [`${node.object.name}.${member}`, own(owner, `${member}_static`) ?? own(owner, member)];
    } else yield global(node.object.name);
  }
  const text = node.regex?.pattern ?? node.value?.raw ?? node.value;
  for (const [name, syntax, feature] of REGEX_SYNTAX) {
    if (typeof text === "string" && syntax.test(text)) yield [name, feature];
  }
  if (node.regex?.flags.includes("v")) yield ["regex flag v", CLASSES.RegExp.unicodeSets];
  if (node.type === "StaticBlock") {
    yield ["static block", mdn.javascript.classes.static.initialization_blocks];
  }
}

/** The names of the features that are too new, among all of a build's scripts. */
export function tooNewInScripts(scripts) {
  const nodes = scripts.flatMap((script) => [...nodesOf(parseAst(script))]);
  const defined = new Set(nodes.flatMap((node) => node.key?.name ?? memberName(node.left) ?? []));
  const found = nodes
    .flatMap((node) => [...featuresOf(node, defined)])
    .filter(([, ...features]) => features.every((feature) => isTooNew(feature)));
  return [...new Set(found.map(([name]) => name))].sort();
}

const entriesBelow = (tree) =>
  Object.entries(tree).flatMap((entry) =>
    entry[0] === "__compat" ? [] : [entry, ...entriesBelow(entry[1])],
  );
const CSS_TYPES = Map.groupBy(entriesBelow(mdn.css.types), ([name]) => name);

/** The same for a minified style sheet. */
export function tooNewInStyles(css) {
  const found = new Set();
  function check(name, feature, bare = name) {
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => css.includes(prefix + bare));
    if (isTooNew(feature, prefixes)) found.add(name);
  }
  for (const [, rule] of css.matchAll(/@([a-z-]+)/g)) {
    check(`@${rule}`, own(mdn.css["at-rules"], rule));
  }
  for (const [, selector] of css.matchAll(/([^{};]*)\{/g)) {
    if (selector.includes("&")) check("nesting", mdn.css.selectors.nesting);
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]+)/g)) {
      check(`:${name}`, own(mdn.css.selectors, name), name);
    }
  }
  for (const [, name, value] of css.matchAll(/[{;]([a-z-]+):([^{};]*)(?=[;}])/g)) {
    const property = own(mdn.css.properties, name);
    check(name, property);
    for (const [word, call] of value
      .replaceAll(/--[\w-]+/g, "")
      .matchAll(/[a-z][a-z\d-]*(?=(\(?))/g)) {
      const isUnit = own(mdn.css.types.length, word);
      if (isUnit) check(word, isUnit);
      if (!isTooNew(property)) check(`${name}: ${word}`, own(property, word), name);
      const functions = call ? CSS_TYPES.get(word) : undefined;
      if (functions?.every(([, feature]) => isTooNew(feature))) found.add(`${word}()`);
    }
  }
  return [...found].sort();
}
