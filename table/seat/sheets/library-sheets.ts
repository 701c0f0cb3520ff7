import { sortBy } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { button, formGroup, h, iconButton, parseHtml, type Child } from "../../shared/dom.ts";
import type { AppOptions, RenderOptions } from "../applications/options.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { enrichHTML } from "../applications/enrich.ts";
import type { Document } from "../documents/document.ts";
import type { Adventure, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "../documents/index.ts";
import { game } from "../game.ts";
import { notifications } from "../notifications.ts";

async function prose(html: string, source: Document): Promise<DocumentFragment> {
  return parseHtml(await enrichHTML(html, { secrets: source.isOwner, relativeTo: source }));
}

/** A listener that stores its control's value at a path of a document. */
function saver(document: Document, path: string): (event: { target: { value: string } }) => unknown {
  return ({ target }) => document.update({ [path]: target.value });
}

/** The table's own sheets. Each control saves itself, and they draw no control that the user may not use. */
class LibrarySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = {
    classes: ["library"],
    window: { resizable: true },
    position: { width: 520 },
  };

  protected override _toggleDisabled(): void {}
}

export class JournalEntrySheet extends LibrarySheet {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = {
    classes: ["journal-sheet"],
    position: { width: 820, height: 720 },
  };
  #pageId: string | undefined;

  protected override async _renderHTML(_context: Data, options: RenderOptions): Promise<Child[]> {
    const journal = this.document as JournalEntry;
    const readable = journal.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    const pages = sortBy(readable, ["sort"]);
    const page = pages.find(({ id }) => id === (options.pageId ?? this.#pageId)) ?? pages[0];
    this.#pageId = page?.id;
    const links = pages.map(({ id, name }) =>
      h("button", { "aria-current": String(id === page?.id), onclick: () => this.render({ pageId: id }) }, name),
    );
    const addPage = async (): Promise<void> => {
      const data = { name: `Page ${pages.length + 1}`, sort: (pages.at(-1)?.sort ?? 0) + 1 };
      const [added] = await journal.createEmbeddedDocuments("JournalEntryPage", [data]);
      await this.render({ pageId: added?.id });
    };
    const add = this.isEditable && button("Add page", "plus", addPage);
    return [
      (pages.length > 1 || add) && h("nav", { "aria-label": "Pages" }, ...links, add),
      page && (await this.#page(page)),
    ];
  }

  async #page(page: JournalEntryPage): Promise<HTMLElement> {
    const { content } = page.text;
    const shown = await prose(content, page);
    const editing = { value: content, toggled: true, onchange: saver(page, "text.content") };
    return h(
      "article.journal-entry-page.prose",
      { tabindex: 0, "data-page-id": page.id },
      page.title.show && h("h1", page.name),
      h("section.journal-page-content", this.isEditable ? h("prose-mirror" as "div", editing, shown) : shown),
    );
  }
}

export class RollTableSheet extends LibrarySheet {
  #editing = false;

  protected override async _renderHTML(): Promise<Child[]> {
    const table = this.document as RollTable;
    const results = sortBy(table.results.contents, [({ range }) => range[0]]);
    const next = (results.at(-1)?.range[1] ?? 0) + 1;
    const toggle = (): unknown => ((this.#editing = !this.#editing), this.render());
    const rows = await Promise.all(results.map((result) => this.#row(result)));
    return [
      h("div.prose", await prose(table.description, table), h("table", ...rows)),
      this.#editing &&
        formGroup("Formula", h("input", { type: "text", value: table.formula, onchange: saver(table, "formula") })),
      h(
        "footer.form-footer",
        button(`Roll ${table.formula}`, "dice", () => table.draw()),
        this.#editing &&
          button("Add result", "plus", () => table.createEmbeddedDocuments("TableResult", [{ range: [next, next] }])),
        this.isEditable && button(this.#editing ? "Done" : "Edit", "pen", toggle),
      ),
    ];
  }

  async #row(result: TableResult): Promise<HTMLElement> {
    const [low, high] = result.range;
    const field = result.name ? "name" : "description";
    const cells = this.#editing
      ? [
          h("input", {
            type: "text",
            "aria-label": "Result",
            value: result[field],
            onchange: saver(result, field),
          }),
          iconButton("Delete result", "trash", () => result.delete()),
        ]
      : [await prose(result.markup, result)];
    const faces = h("th", { scope: "row" }, low === high ? `${low}` : `${low}–${high}`);
    return h("tr", faces, ...cells.map((cell) => h("td", cell)));
  }
}

export class MacroConfig extends LibrarySheet {
  protected override async _renderHTML(): Promise<Child[]> {
    const macro = this.document as Macro;
    const editing = { readonly: !this.isEditable, onchange: saver(macro, "command") };
    return [
      h("textarea.code", { rows: 8, spellcheck: "false", "aria-label": "Command", ...editing }, macro.command),
      h(
        "footer.form-footer",
        button("Run", "play", () => macro.execute()),
      ),
    ];
  }
}

export class AdventureImporter extends LibrarySheet {
  protected override async _renderHTML(): Promise<Child[]> {
    const adventure = this.document as Adventure;
    const run = async (): Promise<void> => {
      await adventure.import();
      notifications.info("{name} is imported.", { format: { name: adventure.name } });
      await this.close();
    };
    return [
      h(
        "div.prose",
        adventure.img && h("img", { src: adventure.img, alt: "" }),
        await prose(adventure.description, adventure),
      ),
      h("small", "Importing it again overwrites any changes to its documents."),
      h("footer.form-footer", game.user.isGM && button("Import adventure", "download", run)),
    ];
  }
}
