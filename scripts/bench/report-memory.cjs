// Preloaded into a process, this writes its peak memory in kilobytes to file descriptor 3.
process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
