import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./support/programs.js";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, because speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: CHROMIUM },
  },
});
