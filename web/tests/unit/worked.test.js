import assert from "node:assert/strict";
import { test } from "node:test";
import { exact, factor, sum } from "../../static/js/features/trick/exact.js";

test("a number that is a fraction is printed as one", () => {
  const values = [0, 0.5, -2, 1 / 8 + 1e-13, 22 / 3, -1 / 18, 0.35, 1.5, 1e-12, Math.PI, 0.33333, 123456789];
  const printed = ["0", "½", "−2", "⅛", "22/3", "−1/18", "0.35", "3/2", "10⁻¹²", "3.142", "0.3333", "123456789"];
  assert.deepEqual(
    values.map((value) => exact(value)),
    printed,
  );
  assert.equal(exact(-Math.SQRT1_2, [2, 3]), "−√2/2");
});

test("a number that is no fraction is not passed off as one", () => {
  for (let k = 2; k < 2000; k++) assert.doesNotMatch(exact(Math.log(k)), /\//);
});

test("a sum leaves out 0 and 1, and brackets what could be misread", () => {
  const terms = [
    [-1, "x^2*y"],
    [0, "x"],
    [1.5, "y"],
    [2, "x^2+y^2"],
    [-1, ""],
  ];
  const text = sum(terms.map(([times, source]) => [times, factor(source)]));
  assert.equal(text.replaceAll("\u00a0", " "), "−x²y + (3/2)y + 2(x²+y²) − 1");
});
