/** Opens a page that has no server: unpacks the page in the reader's language, and starts serverless.js on it. */
import { manifest, runScript, siteRoot, textOf } from "./state/parts.js";
import { resume, takeCarried } from "./state/saved.js";

/** @param {string | null | undefined} asked */
function chooseLanguage(asked) {
  const wanted = [asked ?? "", ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return wanted.find((lang) => manifest.langs.includes(lang)) ?? manifest.langs[0];
}

/** @returns {Promise<import("./state/saved.js").Saved>} */
async function readSaved() {
  // A gzipped part ends with its checksum.
  const id = document.getElementById("part-scene")?.textContent.slice(-15);
  return { id, carried: takeCarried(), ...JSON.parse(await textOf("scene")) };
}

async function launch() {
  if (!document.getElementById("old-browser")?.hidden) return;
  const saved = siteRoot ? undefined : await readSaved();
  const asked = saved ? resume(saved, () => true).options.lang : new URLSearchParams(location.search).get("lang");
  const [page, style, app] = await Promise.all([chooseLanguage(asked), "style", "app"].map(textOf));
  const { tag, body, boot } = JSON.parse(page);
  document.documentElement.lang = tag;
  document.title = boot.text["page.title"];
  const data = JSON.stringify({ ...boot, root: siteRoot ?? "file:///", saved });
  document.head.append(
    Object.assign(document.createElement("style"), {
      textContent: style.replaceAll("FONT_FOLDER/", () => `${siteRoot}static/`),
    }),
    Object.assign(document.createElement("script"), { type: "application/json", id: "boot", textContent: data }),
  );
  document.body.insertAdjacentHTML("afterbegin", body);
  runScript(app);
}

launch().catch((error) => {
  document.getElementById("unlaunched")?.removeAttribute("hidden");
  console.warn(error);
});
