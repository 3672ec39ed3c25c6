/** Preloaded into a process and its workers: any attempt to reach out ends the process. */
const refuse = () => process.exit(99);
process.getBuiltinModule('node:net').Socket.prototype.connect = refuse;
process.getBuiltinModule('node:dgram').Socket.prototype.send = refuse;
process.getBuiltinModule('node:dns').lookup = refuse;
globalThis.fetch = refuse;
