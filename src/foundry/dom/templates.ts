import { systemPath } from "../system.ts";

let partials: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Makes `templates/shared/die.hbs` available as `{{> tp/shared/die}}`. */
export function loadPartials(names: readonly string[]): void {
  const paths = Object.fromEntries(names.map((name) => [`tp/${name}`, templatePath(name)]));
  partials = foundry.applications.handlebars.loadTemplates(paths);
}

/** Foundry does not wait for a hook, so whatever draws a partial waits for this. */
export async function partialsLoaded(): Promise<void> {
  await partials;
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
