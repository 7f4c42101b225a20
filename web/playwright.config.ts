import { defineConfig } from "@playwright/test";

import { launchOptions, PHONE } from "./tools/chromium";

// The limits only end a test that hangs: a busy machine may draw a frame or two a second.
export default defineConfig({
  testDir: "tests",
  // A test waits for animations about as long as it computes.
  workers: "100%",
  fullyParallel: true,
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    ...PHONE,
    // A GPU that is itself software composes the page far more slowly than Chromium does without one.
    launchOptions: { ...launchOptions, args: [...(launchOptions.args ?? []), "--disable-gpu-compositing"] },
    screenshot: "only-on-failure",
  },
});
