// Serves the repository, so that the demos find the build beside them. PORT chooses the port.
import { serveFolder } from './static-server.js';

const { origin } = await serveFolder('.', { port: Number(process.env.PORT) || undefined });
console.log(`Demos: ${origin}/demo/`);
