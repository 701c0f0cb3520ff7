/** Rich text with its links and inline rolls. Secrets are shown to the owner of the document that it is from. */
export async function enrich(html: string, source?: Actor.Implementation | Item.Implementation): Promise<string> {
  return (
    html &&
    foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
      secrets: source?.isOwner ?? false,
      relativeTo: source,
    })
  );
}
