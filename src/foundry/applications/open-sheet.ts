/** Opens a document's sheet. A module may have given it an Application V1 sheet, whose `render` takes other arguments. */
export async function openSheet(
  { sheet }: Actor.Implementation | Item.Implementation | JournalEntry.Implementation,
  options: object = {},
): Promise<unknown> {
  return sheet instanceof foundry.applications.api.ApplicationV2
    ? sheet.render({ ...options, force: true })
    : sheet?.render(true, options);
}
