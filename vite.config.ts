import type { Plugin as PostcssPlugin } from "postcss";
import { defineConfig } from "vite";
import { systemFiles } from "./tools/system-files.ts";

/** Fontsource lists a woff after each woff2, for browsers far older than Foundry accepts. */
const woff2Only: PostcssPlugin = {
  postcssPlugin: "woff2-only",
  Once(sheet): void {
    sheet.walkDecls("src", (source) => {
      source.value = source.value.replace(/,\s*url\([^)]+\.woff["']?\)\s*format\([^)]+\)/g, "");
    });
  },
};

/** Foundry stores sheet and Roll classes by name, so minifying must keep class names. */
const classNames = { keepNames: { class: true, function: false } };
const minify = { compress: classNames, mangle: classNames, codegen: true };
const output = { minify, keepNames: true, chunkFileNames: "chunks/[name]-[hash].js" };

export default defineConfig({
  // Relative addresses work under any route prefix that Foundry is served from.
  base: "./",
  publicDir: false,
  plugins: [systemFiles()],
  css: { postcss: { plugins: [woff2Only] } },
  worker: { format: "es", rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } } },
  build: {
    target: ["chrome123", "firefox127", "safari18"],
    emptyOutDir: false,
    sourcemap: true,
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 2048,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "src/main.ts",
      // Waiting for the manifest's document types would be reported as a slow plugin.
      checks: { bundlerTimings: false },
      preserveEntrySignatures: "strict",
      output: {
        ...output,
        // The entry only imports this chunk. A browser runs a module once for each address, and Foundry or a CDN may
        // give the entry an address that the chunks do not know.
        codeSplitting: { groups: [{ name: "system", tags: ["$initial"] }] },
        entryFileNames: "time-puppets.js",
        assetFileNames: ({ names }): string =>
          names[0]?.endsWith(".css") ? "time-puppets.css" : "media/[name]-[hash][extname]",
      },
    },
  },
});
