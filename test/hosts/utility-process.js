/** Runs an entry as a utility process sees things: no `process.send`, and a `parentPort` whose messages are events. */
import { pathToFileURL } from 'node:url';

const postMessage = process.send.bind(process);
process.send = undefined;
process.parentPort = { postMessage, on: (name, listener) => process.on(name, (data) => listener({ data })) };
await import(pathToFileURL(process.argv[2]));
