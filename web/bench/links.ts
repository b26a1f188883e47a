/** The first is Chromium's "Fast 4G", and the second is Lighthouse's "Slow 4G". */
export const links = {
  "9 Mbit/s, 165 ms": { latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 },
  "1.6 Mbit/s, 150 ms": { latency: 150, downloadThroughput: 204_800, uploadThroughput: 96_000 },
};
export const runs = 5;
export const median = (values: number[]) => values.sort((one, other) => one - other)[values.length >> 1] ?? NaN;
