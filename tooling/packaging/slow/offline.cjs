// Preloaded into a process that must not use the network. An attempt ends it, so that no `catch` can hide one.
function refuse() {
  require("node:fs").writeSync(2, `${new Error("The network was used.").stack}\n`);
  process.exit(70);
}

require("node:net").Socket.prototype.connect = refuse;
require("node:dgram").Socket.prototype.send = refuse;
require("node:dns").lookup = refuse;
require("node:dns").promises.lookup = refuse;
globalThis.fetch = refuse;
require("node:module").syncBuiltinESMExports();
