import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../src/rashomon/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // In kB. The miniature's chunk is nearly all Three.js, and only its own view fetches it.
    chunkSizeWarningLimit: 1100,
    license: { fileName: "licenses.md" },
  },
  server: { proxy: { "/api": { target: process.env.RASHOMON_SERVER ?? "http://127.0.0.1:8765" } } },
});
