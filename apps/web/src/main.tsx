import { render } from 'preact';
import { App } from './app.js';
import './shell/controls/controls.css';
import './shell/frame.css';
import './shell/theme.css';

render(<App />, document.getElementById('app') as HTMLElement);
