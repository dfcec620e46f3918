export { default } from '../web/vite.config.js';
