import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browser/chromium.mjs";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions, actionTimeout: 20_000, locale: "en-US", viewport: { width: 1280, height: 760 } },
});
