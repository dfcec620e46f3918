import { STYLE } from '@parlor/grader/page';
import { render } from 'preact';
import { App } from './app.js';
import { Marking } from './marking.js';
import { openNext } from './navigation.js';
import { Server } from './server.js';
import './style.css';

// In a layer, the report's rules give way to this page's own.
const reportStyle = new CSSStyleSheet();
reportStyle.replaceSync(`@layer report { ${STYLE} }`);
document.adoptedStyleSheets = [reportStyle];

const root = document.getElementById('app') as HTMLElement;
const server = new Server();

server.classView().then(
  (first) => {
    const marking = new Marking(server, first, () => localStorage);
    render(<App marking={marking} />, root);
    void marking.keepInStep();
    addEventListener('beforeunload', (event) => {
      if (marking.outbox.all.length > 0) event.preventDefault();
    });
    addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      openNext(marking.view.sheet.marks);
    });
  },
  (error: Error) =>
    render(<pre role="alert">{`${error.message}\nThen reload this page.`}</pre>, root),
);
