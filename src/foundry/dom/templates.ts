import { systemPath } from "../system.ts";

let loaded: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Fetches every template, so that none is awaited in play. `templates/foundry/dice.hbs` becomes `{{> tp/foundry/dice}}`. */
export function preloadTemplates(): void {
  // The bundler puts the list of files here.
  const files = Object.keys(import.meta.glob("../../../templates/**/*.hbs"));
  const names = files.map((file) => file.replace(/^.*?templates\/|\.hbs$/g, ""));
  const paths = Object.fromEntries(names.map((name) => [`tp/${name}`, templatePath(name)]));
  loaded = foundry.applications.handlebars.loadTemplates(paths);
}

/** Foundry does not wait for the `init` hook, so whatever draws a partial waits for this. */
export async function partialsLoaded(): Promise<void> {
  await loaded;
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
