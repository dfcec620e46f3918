import './shell/controls/controls.css';
import './shell/frame.css';
import './shell/theme.css';
import { render } from 'preact';
import { App } from './app.js';

render(<App />, document.getElementById('app') as HTMLElement);
