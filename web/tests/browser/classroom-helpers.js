import { isDeepStrictEqual } from "node:util";
import { inApp } from "./harness.js";

// Starts a class, leaves its dialog open and returns its code.
export async function startClass(presenter) {
  await presenter.click("#class");
  await presenter.click("#start-class");
  await presenter.waitForSelector("#class-address a");
  return (await presenter.textContent("#class-code")).replace(" ", "");
}

export const standing = (follower, state) => follower.waitForSelector(`#class-bar[data-state=${state}]`);

export const joined = (presenter, count) => presenter.waitForSelector(`#class[aria-label$=": ${count} joined"]`);

// Waits until a function of the application returns what is wanted.
export async function until(page, read, wanted) {
  const deadline = Date.now() + 30000;
  for (let found = await inApp(page, read); !isDeepStrictEqual(found, wanted); found = await inApp(page, read)) {
    if (Date.now() > deadline) throw new Error(`${read} stays ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export const setPenalty = (page, C) => inApp(page, ({ store }, C) => store.setScene({ C }), C);

export const showsPenalty = (page, C) => until(page, ({ store }) => store.shown?.final && store.shown.scene.C, C);
