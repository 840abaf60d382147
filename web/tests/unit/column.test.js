import assert from "node:assert/strict";
import { test } from "node:test";
import { column } from "../../static/js/features/trick/column.js";

const read = (text) =>
  Number(
    text
      .normalize("NFKC")
      .replaceAll("−", "-")
      .replace(/^(-?)10(?=-\d+$)/, "$11×10")
      .replace("×10", "e"),
  );

test("large votes that nearly cancel add up as printed", () => {
  assert.deepEqual(column([12.34567, -12.39621, 0.06514], 0.0146), {
    parts: ["12.3457", "−12.3962", "0.0651"],
    total: "0.0146",
    lost: null,
  });
});

test("any parts add up as printed, and each is within a unit", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let round = 0; round < 2000; round++) {
    const size = 10 ** (10 * random() - 4);
    const parts = Array.from({ length: 1 + Math.floor(6 * random()) }, () => size * (random() - 0.5));
    const total = Math.min(1, size) * (random() - 0.5);
    parts.push(total - parts.reduce((sum, part) => sum + part));
    const printed = column(parts, total);
    const shown = printed.parts.map(read);
    assert.equal(printed.lost, null);
    assert.ok(Math.abs(shown.reduce((sum, part) => sum + part) - read(printed.total)) < 1e-14 * size);
    for (const [i, part] of parts.entries()) assert.ok(Math.abs(shown[i] - part) <= 0.01 * Math.min(1, size));
  }
});

test("what the parts lack is a part of its own", () => {
  assert.deepEqual(column([5, -2], 1), { parts: ["5.00", "−2.00"], total: "1.00", lost: "−2.00" });
});
