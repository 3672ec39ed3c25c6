import { once } from 'node:events';
import { InvalidArgumentError, type Command } from 'commander';
import { openWindow } from './open-window.ts';
import { tell, write } from './output.ts';
import { withCalque } from './with-calque.ts';

const serveUntilStopped = (command: Command, port: number) =>
  withCalque(command, 'window', async (_, calque) => {
    const { serve } = await import('../server.ts');
    const server = await serve(calque, port);
    await write(`Calque is at ${server.url}\n`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    server.close();
  });

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

export function addAppCommands(program: Command): void {
  program
    .command('serve')
    .description('run the app in a browser, on this machine only')
    .option('--port <number>', 'any free one by default', portOf, 0)
    .action(({ port }: { port: number }, command: Command) => serveUntilStopped(command, port));

  program.argument('[command]').action(async (unknown: string | undefined, { dataDir }: { dataDir?: string }) => {
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'; see calque --help`);
    const obstacle = await openWindow(dataDir);
    if (obstacle === undefined) return;
    tell(`The window cannot open (${obstacle}), so Calque runs in your browser instead.`);
    await serveUntilStopped(program, 0);
  });
}
