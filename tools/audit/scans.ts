/** What the system relies on by name alone, where no type checker looks. */
import Handlebars from "handlebars";
import type { Reliance } from "./evidence.ts";

/** Handlebars brings these itself. */
const BUILT_IN = new Set(["if", "unless", "each", "with", "lookup"]);

function matches(kind: Reliance["kind"], text: string, pattern: RegExp): Reliance[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => ({ kind, name }));
}

function classesIn(selectors: string): Reliance[] {
  return matches("class", selectors, /\.(?!tp\b)([a-z][\w-]*)/g);
}

export function scanScript(source: string): Reliance[] {
  const lists = source.matchAll(/(?:hook of|CHANGES =) \[[^\]]*\]/g);
  const selectors = source.matchAll(/(?:querySelector(?:All)?|closest|matches)(?:<\w+>)?\(["'`]([^\n$]*?)["'`]\)/g);
  return [
    ...matches("hook", source, /Hooks\.(?:on|once)\(\s*"(\w+)"/g),
    ...[...lists].flatMap(([list]) => matches("hook", list, /"(\w+)"/g)),
    ...matches("setting", source, /\("core", "(\w+)"/g),
    // Foundry's templates are named by their path, or taken over with a base class's parts.
    ...matches("template", source, /"templates\/(?:[\w-]+\/)*([\w-]+)\.hbs"/g),
    ...matches("template", source, /\.\.\.\w+\.(PARTS)\b/g),
    ...[...selectors].flatMap(([, selector = ""]) => classesIn(selector)),
  ];
}

export function scanStyles(source: string): Reliance[] {
  const selectors = source.replace(/\/\*.*?\*\//gs, "").match(/[^{};]+(?=\{)/g) ?? [];
  return [...classesIn(selectors.join()), ...matches("variable", source, /var\((--(?:color|font)-[\w-]+)/g)];
}

export function scanTemplate(source: string): Reliance[] {
  const helpers: Reliance[] = [];
  JSON.stringify(Handlebars.parse(source), (_key, node: Partial<hbs.AST.SubExpression> | null) => {
    const name = node?.params?.length ? node.path?.original : undefined;
    if (name && !BUILT_IN.has(name) && name !== "inline") helpers.push({ kind: "helper", name });
    return node;
  });
  const markup = source.replace(/\{\{.*?\}\}/gs, " ");
  const classes = [...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names = ""]) => names.match(/\S+/g) ?? []);
  return [
    ...helpers,
    ...classesIn(classes.map((name) => `.${name}`).join()),
    ...matches("element", markup, /<(\w+-[\w-]+)/g),
  ];
}

/** Its keys, and those of its entries. The keys under `documentTypes` and `flags` are our own names. */
export function scanManifest(source: string): Reliance[] {
  const { documentTypes, ...manifest } = JSON.parse(source) as Record<string, unknown>;
  const keys = JSON.stringify({ ...manifest, documentTypes: 0 }, (key, value: unknown) =>
    key === "flags" ? 0 : value,
  );
  return [
    ...matches("manifest", keys, /"(\w+)":/g),
    ...matches("manifest", JSON.stringify(documentTypes ?? {}), /"(\w+)":\[/g),
  ];
}
