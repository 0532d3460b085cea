// Preloaded into a process, this writes its peak memory in kilobytes to file descriptor 3.
// Its threads preload it too, and are counted in that figure.
if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
