// Builds all of dist but the type declarations. The three parts are made side by side.
import './build-code.js';
import './bundle.js';
import './build-web.js';
