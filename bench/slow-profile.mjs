// What both benchmarks slow the browser down to.
export const cpuSlowdown = 4

export const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
}
