// What the tests of drawing, importing and sharing have in common.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { onScreen, sceneOf, settled } from "./harness.js";

export const pointsOf = async (page) => (await sceneOf(page)).data.points;
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const useTool = (page, tool) => page.check(`[name=tool][value=${tool}]`);
export const clickAt = async (page, x, y) => page.mouse.click(...(await onScreen(page, x, y)));

export const FOUR_POINTS =
  "/?data=own&kernel=linear&window=-1,1,-1,1#points=-0.5,-0.5,-1;-0.5,0.5,-1;0.5,-0.5,1;0.5,0.5,1";

export async function chooseFile(page, name, content) {
  if (!(await page.isVisible("#import-dialog"))) await page.click("#import");
  await page.setInputFiles("#import-dialog [type=file]", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

export async function dropFile(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent("#space", "drop", { dataTransfer });
}

export async function confirmImport(page) {
  await page.click("#import-confirm");
  await settled(page);
}

export const outcome = (page, text) => page.locator("#import-outcome", { hasText: text }).waitFor();

// A table of two classes that lie far apart, so that any number of rows trains quickly.
export const longTable = (rows) =>
  Array.from({ length: rows }, (_, i) => `${Math.sin(i) + 9 * (i % 2)},${Math.cos(3 * i)},${i % 2}`).join("\n");

export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

export async function assertAccessible(page) {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
    [],
  );
}
