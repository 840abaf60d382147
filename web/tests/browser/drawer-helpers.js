// Opens a panel as a user does: by its tab, and then by its name if the tab has several.
export async function choosePanel(page, name) {
  const tab = page.locator(`.tab[data-panels~=${name}]`);
  if ((await tab.getAttribute("aria-expanded")) === "false") await tab.click();
  for (const choice of await page.locator(`.subtabs [data-tab=${name}]`).all()) await choice.click();
}

// As stored links name them.
export const PANELS = [
  "probe",
  "trick",
  "twice",
  "savings",
  "loss",
  "table",
  "support",
  "gram",
  "solver",
  "tune",
  "compare",
];

export const filled = (page) => page.locator(".panel :is(table, canvas, [role=gridcell]):visible").first().waitFor();

// How many pixels of an element's height a reader can see without scrolling, and how many it has.
export function inSight(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, width, top, height } = element.getBoundingClientRect();
      let seen = 0;
      for (let y = 2; y < height; y += 4) {
        if (element.contains(document.elementFromPoint(left + width / 2, top + y))) seen += 4;
      }
      return { seen, height };
    });
}
