import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    environment: "happy-dom",
    globalSetup: "tools/compile-languages.js",
    setupFiles: "tools/fake-clock.js",
  },
});
