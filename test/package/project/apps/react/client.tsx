import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { start } from '../start.js';
import { App } from './app.js';

start(
  (root, hydrate) =>
    new Promise<void>((resolve) => {
      const app = (
        <StrictMode>
          <App onReady={resolve} />
        </StrictMode>
      );
      if (hydrate) hydrateRoot(root, app);
      else createRoot(root).render(app);
    }),
);
