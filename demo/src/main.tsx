import { render } from 'preact';
import { App } from './App.tsx';
import './styles/index.css';

// Lets the drop zones take files, and stops a drop that misses them from replacing the page with the file.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

render(<App />, document.getElementById('app') as HTMLElement);
