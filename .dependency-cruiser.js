export default {
  forbidden: [
    // A component may show itself.
    { name: 'no-circles', severity: 'error', from: { path: '(.+)' }, to: { circular: true, pathNot: '^$1$' } },
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, exclude: 'node_modules' },
};
