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

/** Rich text as one line of plain text, with the labels of its links and the totals of its rolls. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll(/<\/(p|div|li|h\d)>|<br/g, " $&"), "text/html");
  return String(body.textContent)
    .replaceAll(/@UUID\[[^\]]*\]\{([^}]*)\}|\[\[(-?\d+)\]\]/g, "$1$2")
    .replaceAll(/\s+/g, " ")
    .trim();
}
