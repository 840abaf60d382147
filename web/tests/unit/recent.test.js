import assert from "node:assert/strict";
import { test } from "node:test";
import { RecentPictures } from "../../static/js/transport/recent.js";

const pictureOf = (points, converged = true) => ({ report: { converged }, train: { flags: { length: points } } });
const request = (C, { seed = 1, view = {} } = {}) => ({ scene: { data: { name: "moons", seed }, C }, view });

test("a picture is found only for its own data, settings and view, and only if it converged", () => {
  const [recent, picture] = [new RecentPictures(), pictureOf(200)];
  recent.keep(request(1), picture);
  recent.keep(request(2), pictureOf(200, false));
  assert.equal(recent.find(request(1)), picture);
  for (const other of [request(2), request(3), request(1, { seed: 2 }), request(1, { view: { height: true } })])
    assert.equal(recent.find(other), undefined);
  recent.keep(request(3, { seed: 2 }), picture);
  assert.equal(recent.find(request(1, { seed: 2 })), undefined);
});

test("the oldest pictures go first, and sooner if they are large", () => {
  for (const [points, kept] of [
    [200, 250],
    [20000, 12],
  ]) {
    const [recent, all] = [new RecentPictures(), Array.from({ length: 300 }, (_, C) => request(C))];
    for (const each of all) recent.keep(each, pictureOf(points));
    assert.deepEqual(
      all.filter((each) => recent.find(each)),
      all.slice(-kept),
    );
  }
});
