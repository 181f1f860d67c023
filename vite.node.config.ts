import { defineConfig } from "vite";

// The library and the command, with their dependencies bundled, so that installing them fetches nothing else.
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [
    {
      // The declarations import without file extensions, which TypeScript's Node mode accepts only from CommonJS.
      name: "types-scope",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "types/package.json", source: '{ "type": "commonjs" }\n' });
      },
    },
  ],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node26",
    outDir: "dist",
    license: { fileName: "third-party-licences.md" },
    rolldownOptions: {
      input: { index: "lib/index.ts", node: "lib/node/index.ts", cli: "cli/main.ts" },
      output: { chunkFileNames: "chunks/[name].js" },
    },
  },
});
