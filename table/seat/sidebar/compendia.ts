import type { PackFolder } from "../../protocol.ts";
import { h, icon } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { AppOptions } from "../applications/options.ts";
import { DOCUMENT_ICONS } from "../applications/enrich.ts";
import { game } from "../game.ts";
import type { Pack } from "../packs.ts";
import { byName, entryRow } from "./directory.ts";
import { SidebarTab } from "./tab.ts";

export class CompendiumWindow extends ApplicationV2 {
  readonly #pack: Pack;

  constructor(pack: Pack) {
    const window = { title: pack.title, resizable: true };
    super({
      id: `compendium-${pack.metadata.name}`,
      classes: ["directory"],
      window,
      position: { width: 290, left: 0 },
    });
    this.#pack = pack;
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName, index } = this.#pack;
    const rows = byName(index.contents).map((entry) => entryRow(documentName, entry));
    const oninput = ({ target }: { target: HTMLInputElement }): void => {
      for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
    };
    return [
      h("input", { type: "search", placeholder: say("Search"), "aria-label": say("Search"), oninput }),
      h("ol.directory-list", ...rows),
    ];
  }
}

function folderOf(name: string, folders: PackFolder[] = []): string | undefined {
  return folders
    .map((folder) => (folder.packs?.includes(name) ? folder.name : folderOf(name, folder.folders)))
    .find(Boolean);
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = { classes: ["directory"] };

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const row = (pack: Pack): HTMLElement => {
      const label = [icon(DOCUMENT_ICONS[pack.documentName] ?? "book"), h("span", pack.title)];
      const open = h("button.entry-name", { onclick: () => pack.render(true) }, ...label);
      return h("li.directory-item.compendium", { "data-pack": pack.collection }, open);
    };
    const groups = Map.groupBy(
      game.packs.filter(({ visible }) => visible),
      ({ metadata }) => folderOf(metadata.name, game.system.packFolders),
    );
    const folders = [...groups]
      .sort(([a], [b]) => Number(!!a) - Number(!!b))
      .map(([name, packs]) =>
        h("li.folder", name && h("div.folder-name", name), h("ol.subdirectory", ...packs.map(row))),
      );
    return [h("header.directory-header"), h("ol.directory-list", ...folders)];
  }
}
