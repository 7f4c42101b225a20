// Firefox and WebKit, which Playwright cannot drive in Debian's builds. They draw on the display in DISPLAY.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { expect } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";

import { Player, type Point } from "./player";

export const BROWSERS = {
  Firefox: {
    command: (port: number) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    environment: {},
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } },
    },
  },
  WebKit: {
    command: (port: number) => ["dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    // WebKitGTK 2.50's default interpreter for WebAssembly reads below the stack pointer after a call with nine or
    // more arguments. A signal at that moment crashes the page, so this chooses its other interpreter.
    environment: { JSC_useWasmIPInt: "false" },
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class OtherBrowser extends Player {
  private constructor(
    readonly driver: WebDriver,
    private readonly stopDriver: () => void,
  ) {
    super();
  }

  static async start({
    command,
    environment,
    capabilities,
  }: (typeof BROWSERS)[keyof typeof BROWSERS]): Promise<OtherBrowser> {
    const port = await freePort();
    const [program = "", ...options] = command(port);
    // In a group of its own, so that the browser's processes end with it.
    const child = spawn(program, options, {
      stdio: "ignore",
      detached: true,
      env: { ...process.env, ...environment },
    });
    await once(child, "spawn");
    const [address, stop] = [
      `http://127.0.0.1:${port}`,
      () => void process.kill(-(child.pid ?? NaN), "SIGKILL"),
    ];
    try {
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 500, height: 800 });
      return new OtherBrowser(driver, stop);
    } catch (error) {
      stop();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.driver.quit().finally(this.stopDriver);
  }

  /** With no address, it reloads. */
  async load(address?: string): Promise<void> {
    await (address ? this.driver.get(address) : this.driver.navigate().refresh());
    const curtain = () => this.driver.findElement(By.id("curtain"));
    await expect.poll(async () => (await curtain().isDisplayed()) && (await curtain().getText())).toBe(false);
  }

  async answer(text: string): Promise<void> {
    const field = await this.driver.wait(
      until.elementIsVisible(this.driver.findElement(By.id("text"))),
      120_000,
    );
    await field.sendKeys(text, Key.ENTER);
  }

  protected evaluate<T>(expression: string): Promise<T> {
    return this.driver.executeScript(`return ${expression}`);
  }

  async tapAt([x, y]: Point): Promise<void> {
    await this.driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .click()
      .perform();
  }
}
