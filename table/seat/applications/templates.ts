import Handlebars from "handlebars/dist/handlebars.js";
import { memoize } from "es-toolkit";
import type { HelperOptions, TemplateDelegate } from "handlebars";
import type { Data } from "../../protocol.ts";
import { fetchText } from "../../shared/files.ts";
import { say } from "../../shared/words.ts";
import { i18n } from "../i18n.ts";
import { track } from "../session.ts";
import { formGroup } from "./form-fields.ts";

/** The table's own templates, under the paths that Foundry gives its own. */
const BUILT_IN = import.meta.glob<string>("../templates/*.hbs", { eager: true, query: "?raw", import: "default" });

const compile = memoize(async (path: string): Promise<TemplateDelegate> => {
  const own = BUILT_IN[path.replace("templates/sidebar/tabs/combat/", "../templates/combat-")];
  const template = Handlebars.compile(own ?? (await track(fetchText(path))), { preventIndent: true });
  // Foundry has no helper `say`, so the system's templates must not find one.
  const helpers = { say: (english: string): string => say(english) };
  return own ? (data, options) => template(data, { ...options, helpers }) : template;
});

async function getTemplate(path: string, id = path): Promise<TemplateDelegate> {
  const template = await compile(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: HelperOptions) =>
    Object.keys(hash as Data).length ? i18n.format(String(key), hash as Data) : i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  formGroup: (field: unknown, options: HelperOptions) => new Handlebars.SafeString(formGroup(field, options)),
  eq: (a: unknown, b: unknown) => a === b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  // Foundry's is not escaped either.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
});
