// The replay's player, as one script and one stylesheet that the server sets into a page with a run's data.

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: "../src/rashomon/server/static/replay",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    lib: {
      entry: "src/replay/main.tsx",
      name: "replay",
      formats: ["iife"],
      fileName: () => "replay.js",
      cssFileName: "replay",
    },
  },
});
