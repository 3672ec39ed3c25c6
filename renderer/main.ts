import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import { mount } from 'svelte';
import App from './app/App.svelte';
import './theme.css';

mount(App, { target: document.body });
