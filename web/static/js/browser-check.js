/** Tells a browser that cannot run the page so. It is built as ES5, which has no `const`, and runs before the rest. */

/** The first three are the last that Chrome, Firefox and Safari gained of what the page uses, in that order. */
function isCapable() {
  try {
    return (
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(*))") &&
      new DecompressionStream("deflate-raw") &&
      CSS.supports("container-type", "size") &&
      "toSorted" in [] &&
      "with" in [] &&
      // Only a page with no server has a manifest.
      (!document.getElementById("manifest") || "WebAssembly" in window)
    );
  } catch {
    return false;
  }
}

if (!isCapable()) document.getElementById("old-browser")?.removeAttribute("hidden");

export {};
