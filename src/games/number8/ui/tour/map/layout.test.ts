import { describe, expect, test } from "vitest";
import { LANDMARK } from "../../../theme/tour-art.ts";
import { STOPS } from "../../../tour/stops.ts";
import { isInWater, layOut, ROAD_DROP, ROAD_WIDTH, scaleFor } from "./layout.ts";
import { scatterScenery } from "./scenery.ts";

const WINDOWS = [
  [320, 568],
  [390, 660],
  [667, 375],
  [780, 1000],
  [820, 1180],
  [844, 390],
  [1366, 650],
  [2560, 1080],
];

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function expectSound({ width, height, sites, road, regions }, stops) {
  expect(sites.map(({ stop }) => stop)).toEqual(stops);
  for (const [index, site] of sites.entries()) {
    const { id, district } = site.stop;
    const { top, bottom } = regions.find((region) => region.district === district);
    expect(site.y > top && site.y < bottom && site.y + LANDMARK.top > -height, id).toBe(true);
    const gate = { x: site.x, y: site.y + ROAD_DROP };
    expect(
      road.slice(site.reached).some((point) => distance(point, gate) < 1),
      id,
    ).toBe(true);
    for (const earlier of sites.slice(0, index)) {
      const isBeside = Math.abs(site.x - earlier.x) > LANDMARK.width;
      const isAbove = earlier.y - site.y > LANDMARK.height + ROAD_DROP;
      expect((isBeside || isAbove) && earlier.reached < site.reached, id).toBe(true);
    }
  }
  const inView = ({ x }) => x > ROAD_WIDTH / 2 && x < width - ROAD_WIDTH / 2;
  expect(road.slice(sites[0].reached).every(inView)).toBe(true);
}

describe.each(WINDOWS)("in a window of %i by %i", (across, down) => {
  const width = Math.round(across / scaleFor(across, down));
  const layout = layOut(STOPS, width);

  test("the road stays in view and passes every stop in order, and no two overlap", () => {
    expectSound(layout, STOPS);
  });

  test("a stop can be added to a district", () => {
    const stops = STOPS.toSpliced(8, 0, { ...STOPS[7], id: "library" });
    expectSound(layOut(stops, width), stops);
  });

  test("only the pier stands in water", () => {
    const wet = layout.sites.filter((site) => isInWater(site, layout.waters, 0));
    expect(wet.map(({ stop }) => stop.id)).toEqual(["pier"]);
  });

  test("scenery keeps off the road, and is the same at each visit", () => {
    const pieces = scatterScenery(layout);
    const isOnRoad = (piece) => layout.road.some((at) => distance(at, piece) < ROAD_WIDTH / 2);
    expect(pieces.length).toBeGreaterThan(200);
    expect(pieces.filter(isOnRoad)).toEqual([]);
    expect(scatterScenery(layout)).toEqual(pieces);
  });
});
