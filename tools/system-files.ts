import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Plugin } from "vite";
import { licences } from "./licences.ts";
import { filesIn, root } from "./paths.ts";
import { readText } from "./text-file.ts";

const copiedFolders = ["templates", "lang", "assets"];
const textFiles = /\.(css|hbs|json|svg)$/;

/** The content build writes to these, and clears them of stale files itself. */
const contentFolders = /^(packs|assets)\//;

/** What the process printed: `documentTypes` as JSON, or else what is missing. */
type Printed = { readonly stdout: string; readonly stderr: string };

function printDocumentTypes(): Promise<Printed> {
  const args = ["--import", "tsx", "tools/print-document-types.ts"];
  return promisify(execFile)(process.execPath, args, { cwd: root }).catch((failure: Printed) => failure);
}

/** Completes the built system with what the bundler does not see: manifest, templates, strings, pictures, licences. */
export function systemFiles(): Plugin {
  let manifest: object;
  let printing: Promise<Printed>;
  return {
    name: "system-files",

    buildStart(): void {
      // It runs while the scripts are bundled.
      printing = printDocumentTypes();
      const watched = (path: string): string => {
        this.addWatchFile(join(root, path));
        return join(root, path);
      };
      const read = (path: string): string => readText(watched(path));
      const emit = (fileName: string, source: string | Buffer): string =>
        this.emitFile({ type: "asset", fileName, source });

      const { version } = JSON.parse(read("package.json"));
      manifest = { ...JSON.parse(read("system.json")), version };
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

    async generateBundle(): Promise<void> {
      const { stdout, stderr } = await printing;
      if (!stdout) this.error(stderr);
      const source = `${JSON.stringify({ ...manifest, documentTypes: JSON.parse(stdout) }, null, 2)}\n`;
      this.emitFile({ type: "asset", fileName: "system.json", source });
    },

    /** Stands in for emptying the folder, which would also take the packs that a running Foundry holds open. */
    writeBundle({ dir = "dist" }, bundle): void {
      for (const file of filesIn(dir)) {
        if (!(file in bundle) && !contentFolders.test(file)) rmSync(join(dir, file));
      }
    },
  };
}
