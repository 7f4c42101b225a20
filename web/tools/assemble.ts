// Puts the site together in dist/, from src/ and the wasm modules in build/. scripts/build-web runs this.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, parse } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants } from "node:zlib";

import { type BuildOptions, buildSync } from "esbuild";

import type { Asset, Assets } from "../src/download";
import { cutFonts, fontsOf } from "./fonts";
import { manifests } from "./manifest";
import { iconCharacter, pageFonts } from "./page-fonts";
import { privacyPage } from "./privacy";
import { EARLY_WORDS, ENGLISH, escape, LANGUAGES, pageWords, wordFiles } from "./words";

const { values: flags } = parseArgs({ options: { brotli: { type: "boolean" } } });
/** Others fetch these, to install the app or to show a link to it, and the game fetches languages as it needs them. */
const ON_DEMAND = /apple-touch-icon|-512-|preview|-safari|\/languages-.*(?<!-menu\.otf)$/;
/** The game fetches these when it first makes a picture to share. */
const ENCODERS = /^assets\/encoders[-_]/;
const files = new Map<string, Buffer>();

function sha256(contents: Buffer | string): Buffer {
  return createHash("sha256").update(contents).digest();
}

function fingerprint(contents: Buffer | string): string {
  return sha256(contents).toString("hex").slice(0, 12);
}

/** An asset is named for its contents, so a page can never be given that of another version. */
function addAsset(path: string, contents: Buffer = readFileSync(path)): Asset {
  const { name, ext } = parse(path);
  const url = `assets/${name}-${fingerprint(contents)}${ext}`;
  files.set(url, contents);
  return { url, bytes: contents.length };
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [entry],
    outdir: "dist",
    target: ["chrome96", "firefox102", "safari15"],
    // wasm-bindgen's glue names page.ts once for each import, and reads `import.meta` only without a module.
    logOverride: { "duplicate-object-key": "silent", "empty-import-meta": "silent" },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

function icon(name: string, side: number, purpose: string): object {
  const src = addAsset(`images/${name}-${side}.webp`).url;
  return { src, sizes: `${side}x${side}`, type: "image/webp", purpose };
}

/** Most programs that show a link's picture need its whole address. */
function inFull(url: string): string {
  const site = process.env.HALMA_SITE || process.env.HALMA_SERVER;
  return site ? `${site.replace(/\/+$/, "")}/${url}` : url;
}

/** The page holds all that its first screen needs, so that shows with no second request. */
async function page(languageFolder: string): Promise<string> {
  const assets: Assets = {
    game: addAsset("build/game_bg.wasm"),
    engine: addAsset("build/engine_bg.wasm"),
    engineScript: addAsset("engine.js", Buffer.from(bundle("src/worker/engine.ts"))),
  };
  const fonts = Object.fromEntries(LANGUAGES.map((language) => [language.tag, fontsOf(language)]));
  const encoders = {
    module: addAsset("build/encoders_bg.wasm"),
    script: addAsset("encoders.js", Buffer.from(bundle("src/worker/encoders.ts"))),
  };
  const define = {
    WORDS: JSON.stringify(pageWords(ENGLISH)),
    FONTS: JSON.stringify(fonts),
    ENCODER_FILES: JSON.stringify(encoders),
  };
  const main = addAsset("main.js", Buffer.from(bundle("src/main.ts", { define, charset: "utf8" })));
  const markup = ENGLISH.fillIn(readFileSync("src/index.html", "utf8"))
    .replace(/\{\{icon:(\w+)\}\}/g, (_, name: string) => iconCharacter(name))
    .replace(
      /\{\{picture:(\w+)\}\}/g,
      (_, name: string) => `data:image/webp;base64,${readFileSync(`images/${name}.webp`, "base64")}`,
    )
    .replace(/<!-- (?!\{\{).*?-->|^ +/gm, "");
  const icons = markup.replace(/\P{Private_Use}/gu, "");
  const style = (await pageFonts(icons, (name, font) => addAsset(name, font).url)) + bundle("src/style.css");
  // With no script, nothing can choose a language.
  const noScript = LANGUAGES.map(
    (language) => `<p lang="${language.tag}">${escape(language.say("page_no_script"))}</p>`,
  );
  return markup
    .replace(
      "<!-- {{assets}} -->",
      `<script id="assets" type="application/json">${JSON.stringify(assets)}</script>`,
    )
    .replace("{{main}}", main.url)
    .replace("{{languages}}", languageFolder)
    .replace("<!-- {{noScript}} -->", () => noScript.join(""))
    .replace("{{favicon}}", addAsset("images/favicon.png").url)
    .replace("{{preview}}", () => escape(inFull(addAsset("images/preview.jpg").url)))
    .replace("{{touchIcon}}", addAsset("images/apple-touch-icon.png").url)
    .replace("<!-- {{style}} -->", () => `<style>${style}</style>`)
    .replace(
      "<!-- {{script}} -->",
      () =>
        `<script id="words" type="application/json">${EARLY_WORDS}</script><script>${bundle("src/early.ts")}</script>`,
    );
}

/** The integrity hash of each wanted file, by its address. */
function hashesOf(isWanted: (url: string) => boolean): Record<string, string> {
  const wanted = [...files].filter(([url]) => isWanted(url));
  return Object.fromEntries(wanted.map(([url, file]) => [url, `sha256-${sha256(file).toString("base64")}`]));
}

function write(url: string, contents: Buffer): void {
  const path = `dist/${url}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  if (flags.brotli && !/\.(jpg|png|webp|woff2)$/.test(url)) {
    const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
    writeFileSync(`${path}.br`, brotliCompressSync(contents, { params }));
  }
}

const icons = [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("icon-maskable", 512, "maskable")];
for (const [name, manifest] of manifests(icons)) files.set(name, Buffer.from(manifest));
const languageFiles = new Map([...wordFiles(), ...(await cutFonts())]);
const languageFolder = `assets/languages-${fingerprint(Buffer.concat([...languageFiles.values()]))}/`;
for (const [name, file] of languageFiles) files.set(languageFolder + name, file);
const html = await page(languageFolder);
const hashes = hashesOf((url) => !ON_DEMAND.test(url) && !ENCODERS.test(url));
const version = fingerprint(html + JSON.stringify(hashes) + bundle("src/worker/service-worker.ts"));
const languages = Object.fromEntries(
  LANGUAGES.map((language) => {
    const needed = [`${language.tag}.json`, ...fontsOf(language)];
    return [language.tag, needed.filter((name) => languageFiles.has(name))];
  }),
);
const site = {
  SITE: JSON.stringify({
    version,
    icon: addAsset("images/icon-192.webp").url,
    files: hashes,
    encoders: hashesOf((url) => ENCODERS.test(url)),
    languageFolder,
    languages,
  }),
};
files.set("service-worker.js", Buffer.from(bundle("src/worker/service-worker.ts", { define: site })));
files.set("index.html", Buffer.from(html.replace("{{version}}", version)));
const privacy = privacyPage(process.env.HALMA_CONTACT).replace(
  "{{favicon}}",
  addAsset("images/favicon.png").url,
);
files.set("privacy.html", Buffer.from(privacy));
for (const font of ["Inter", "Literata", "Lucide", "NotoSans"]) {
  files.set(`licences/${font}.txt`, readFileSync(`../assets/fonts/${font}-LICENSE.txt`));
}
files.set("licences/idb.txt", readFileSync("node_modules/idb/LICENSE"));

rmSync("dist", { recursive: true, force: true });
for (const [url, contents] of files) write(url, contents);
