import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { licences } from "./licences.ts";
import { filesIn, root } from "./paths.ts";
import { readText } from "./text-file.ts";

const copiedFolders = ["templates", "lang", "assets"];
const textFiles = /\.(css|hbs|json|svg)$/;

/** The content build writes to these, and clears them of stale files itself. */
const contentFolders = /^(packs|assets)\//;

/** Completes the built system with what the bundler does not see: manifest, templates, strings, pictures, licences. */
export function systemFiles(): Plugin {
  return {
    name: "system-files",

    buildStart(): void {
      const watched = (path: string): string => {
        this.addWatchFile(join(root, path));
        return join(root, path);
      };
      const read = (path: string): string => readText(watched(path));
      const emit = (fileName: string, source: string | Buffer): string =>
        this.emitFile({ type: "asset", fileName, source });

      const { version } = JSON.parse(read("package.json"));
      emit("system.json", `${JSON.stringify({ ...JSON.parse(read("system.json")), version }, null, 2)}\n`);
      emit("LICENSE", read("LICENSE"));
      for (const [path, text] of Object.entries(licences())) emit(path, text);
      for (const folder of copiedFolders.filter((name) => existsSync(join(root, name)))) {
        this.addWatchFile(join(root, folder));
        for (const path of filesIn(join(root, folder)).map((file) => `${folder}/${file}`))
          emit(path, textFiles.test(path) ? read(path) : readFileSync(watched(path)));
      }
      // The bundler would take a stylesheet in any encoding, and spoil its accents.
      for (const file of filesIn(join(root, "styles")).filter((name) => textFiles.test(name))) read(`styles/${file}`);
    },

    /** Stands in for emptying the folder, which would also take the packs that a running Foundry holds open. */
    writeBundle({ dir = "dist" }, bundle): void {
      for (const file of filesIn(dir)) {
        if (!(file in bundle) && !contentFolders.test(file)) rmSync(join(dir, file));
      }
    },
  };
}
