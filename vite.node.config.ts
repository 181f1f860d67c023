import { defineConfig } from "vite";

// The library and the command, with their dependencies bundled, so that installing them fetches nothing else.
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist",
    license: { fileName: "third-party-licences.md" },
    rolldownOptions: {
      input: { index: "lib/index.ts", cli: "cli/main.ts" },
      output: { chunkFileNames: "chunks/[name].js" },
    },
  },
});
