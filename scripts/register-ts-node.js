import module from 'node:module';

process.setSourceMapsEnabled(true);
// Node 20 has only `register`, and Node 26 deprecates it.
if (module.registerHooks) module.registerHooks(await import('./ts-node-hooks.js'));
else module.register('./ts-node-hooks.js', import.meta.url);
