import assert from "node:assert/strict";
import { test } from "node:test";
import {
  formula,
  number,
  percent,
  plainFormula,
  plainKernel,
  plainNumber,
  ticks,
} from "../../static/js/state/format.js";

test("numbers are printed as in a book", () => {
  const printed = [0, -0.12345, 1234.6, 1e6, -2.5e-9].map((value) => number(value));
  assert.deepEqual(printed, ["0", "−0.123", "1235", "10⁶", "−2.5×10⁻⁹"]);
  assert.deepEqual([0.99999, 1, 0.855].map(percent), ["99.9%", "100%", "85.5%"]);
});

test("a formula copied off the page is the one that was typed", () => {
  for (const source of ["x^2+y^12", "sqrt(2)*x*y", "sin(1.5*pi*x)", "exp(-(x^2+y^2))", "x^2.5-x^2^3"]) {
    assert.equal(plainFormula(formula(source)), source);
  }
  assert.equal(plainFormula("ｓｉｎ（ｘ）"), "sin(x)");
});

test("a number is read however it is typed, unless it could be another", () => {
  const typed = { "0,125": 0.125, "-1,5": -1.5, ",5": 0.5, "1,2345": 1.2345, "２，５ｅ－３": 0.0025, "０。４": 0.4 };
  for (const [text, value] of Object.entries(typed)) assert.equal(Number(plainNumber(text)), value, text);
  for (const text of ["1,000", "１２，５００", "1,000,000", "1,000.5", "10⁶", "1,"])
    assert.equal(Number(plainNumber(text)), Number.NaN, text);
});

test("a fraction is a number, unless a part of it is none", () => {
  const typed = { "1/2": 0.5, "−1 / 8": -0.125, "１／４": 0.25, "1,5/3": 0.5, "1/3": 1 / 3 };
  for (const [text, value] of Object.entries(typed)) assert.equal(Number(plainNumber(text)), value, text);
  for (const text of ["1/0", "1/", "/2", "1/2/3", "a/2", "1,000/2"]) assert.equal(plainNumber(text), text);
});

test("a kernel may be typed as the page writes it", () => {
  const typed = {
    "(a·b+1)^2": "(dot+1)^2",
    "(0.5 a·b + 1)³": "(0.5*dot + 1)^3",
    "2a.b + b*a": "2*dot + dot",
    "exp(−‖a−b‖² / (2·0.4²))": "exp(-dist^2 / (2*0.4^2))",
    "exp(−2×10⁻⁵ ‖a−b‖²)": "exp(-2*10^-5*dist^2)",
    "|a-b| + ||b - a||": "dist + dist",
    "ax*bx + a*bx + alpha*b": "ax*bx + a*bx + alpha*b",
  };
  for (const [text, source] of Object.entries(typed)) assert.equal(plainKernel(text), source);
});

test("an axis has at least two ticks, all different and in their true places", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let trial = 0; trial < 500; trial++) {
    const span = 10 ** (5 * random() - 2);
    const low = span * (random() - 0.5) * 10 ** (2 * random());
    const marks = ticks(low, low + span, 3 + 4 * random());
    assert.ok(marks.length >= 2 && new Set(marks.map(({ label }) => label)).size === marks.length);
    for (const { at, label } of marks) {
      assert.ok(Math.abs(Number(label.replace("−", "-")) - (low + at * span)) < span * 1e-6, `${label} from ${low}`);
    }
  }
});
