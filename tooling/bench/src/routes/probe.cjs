// Loaded into the command that is timed. It reports the process's use of the machine with each write to standard
// output, when asked, and at the end. It is CommonJS, since an ES module would add the loader's start to every time.
if (require("node:worker_threads").isMainThread) {
  const report = () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    if (process.connected)
      process.send({ ms: performance.now(), cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 });
  };
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args) => {
    report();
    return write(...args);
  };
  process.on("message", report).on("exit", report);
  process.channel.unref();
}
