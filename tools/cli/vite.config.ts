import { defineConfig } from "vite";

export default defineConfig({
  build: {
    ssr: "main.ts",
    target: "node20",
    outDir: "../../build",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "cli.js" } },
  },
});
