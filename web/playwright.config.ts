import { defineConfig } from "@playwright/test";

import { launchOptions, PHONE } from "./tools/chromium";

// The limits only end a test that hangs: a busy machine may draw a frame or two a second.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  reporter: "list",
  use: { ...PHONE, launchOptions, screenshot: "only-on-failure" },
});
