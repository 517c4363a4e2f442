/** Loaded into a server's process ahead of the command, to answer what that process has used. */
process.on("message", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send?.({
    megabytes: process.memoryUsage.rss() / 1e6,
    peakMegabytes: (maxRSS * 1024) / 1e6,
    processorSeconds: (userCPUTime + systemCPUTime) / 1e6,
  });
});
process.channel?.unref();
