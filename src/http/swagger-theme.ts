// How Swagger UI looks and behaves.
import { XLSX_TYPE, YAML_TYPES } from '../imports/media-types.js';
import { JSON_TYPE } from './route-spec.js';

const TYPES_BY_EXTENSION = {
  csv: 'text/csv',
  json: JSON_TYPE,
  md: 'text/markdown',
  tsv: 'text/tab-separated-values',
  txt: 'text/plain',
  xlsx: XLSX_TYPE,
  yaml: YAML_TYPES[0],
  yml: YAML_TYPES[0],
};

/** Swagger UI has a picker only for binary types. A browser's own guess of a type is no help: Windows calls a CSV a workbook. */
const FILE_PICKER = `const withFilePicker = (Body, { React, oas3Actions }) => (props) => {
  const [, path, method] = props.specPath.toJS();
  const element = React.createElement;
  if (!path?.endsWith('/import')) return element(Body, props);
  function pick({ target: { files: [file] } }) {
    const type = ${JSON.stringify(TYPES_BY_EXTENSION)}[file?.name.split('.').pop().toLowerCase()];
    if (props.requestBody.hasIn(['content', type])) oas3Actions.setRequestContentType({ value: type, pathMethod: [path, method] });
    props.onChange(file);
  }
  return element(
    'div',
    null,
    element('label', { className: 'file-picker' }, 'Send a file: ', element('input', { type: 'file', onChange: pick })),
    props.requestBodyValue instanceof File || props.contentType === '${XLSX_TYPE}' ? null : element(Body, props),
  );
};`;

/**
 * Left alone, Swagger UI parses the whole document again to open each operation, opens the guide's links in new tabs,
 * and draws the one shape of an error ten times. Our references are all local, and none leads back to itself.
 * Its Logout also leaves the key in each curl line, and the replies on the page, so every open tab is loaded afresh.
 */
const PLUGIN = `${FILE_PICKER}
globalThis.castwrightPlugin = {
  fn: {
    async resolveSubtree(spec, path) {
      const at = (keys) => keys.reduce((node, key) => node?.[key], spec);
      function resolved(node) {
        if (Array.isArray(node)) return node.map(resolved);
        if (typeof node !== 'object' || !node) return node;
        const { $ref, ...own } = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, resolved(value)]));
        return $ref ? { ...resolved(at($ref.split('/').slice(1))), ...own, $$ref: $ref } : own;
      }
      return { spec: resolved(at(path)), errors: [] };
    },
  },
  statePlugins: {
    auth: {
      wrapActions: {
        logoutWithPersistOption: (logout) => (schemes) => {
          logout(schemes);
          localStorage.removeItem('authorized');
          location.reload();
        },
      },
    },
  },
  afterLoad(system) {
    // It would write the lines of an export as one JSON string, in quotes.
    const { getSampleSchema } = this.fn;
    this.fn.getSampleSchema = (schema, type, config, example) =>
      typeof example === 'string' && type !== 'application/json' ? example : getSampleSchema(schema, type, config, example);
    const viewport = { name: 'viewport', content: 'width=device-width, initial-scale=1' };
    document.head.append(Object.assign(document.createElement('meta'), viewport));
    // The second click of a double click would cast again, or clear the reply.
    addEventListener('click', (event) => event.detail > 1 && event.target.closest('.opblock .btn') && event.stopPropagation(), true);
    addEventListener('storage', ({ key, newValue }) => key === 'authorized' && !newValue && location.reload());
    document.addEventListener('click', (event) => {
      const link = event.target.closest('.info a[href^="#/"]');
      if (!link) return;
      event.preventDefault();
      const [tag, id] = link.hash.split('/').slice(1).map(decodeURIComponent);
      system.layoutActions.show(['operations-tag', tag], true);
      system.layoutActions.show(['operations', tag, id], true);
      requestAnimationFrame(() => {
        const operation = document.getElementById(['operations', tag, id].join('-'));
        operation.querySelector('button').focus();
        operation.scrollIntoView();
      });
    });
  },
  wrapComponents: {
    RequestBody: withFilePicker,
    // Reading a reply as text drops the byte order mark, without which Excel misreads the download.
    responseBody: (Body, { React }) => (props) =>
      React.createElement(Body, props.contentType?.startsWith('text/csv') ? { ...props, content: '\\uFEFF' + props.content } : props),
    response: (Response, { React }) => (props) =>
      React.createElement(Response, props.code > 400 ? { ...props, response: props.response.delete('content') } : props),
  },
};`;

const STYLE = `
.swagger-ui .wrapper { max-width: 1160px; }
.swagger-ui .info { margin: 32px 0 16px; }
.swagger-ui .info :is(p, li, a) { font-size: 15px; line-height: 1.65; }
.swagger-ui .info a { color: #1a5fb4; }
.swagger-ui .scheme-container { padding: 12px 0; }
.swagger-ui .scheme-container .schemes > .schemes-server-container, .swagger-ui .col_header.response-col_links,
.swagger-ui .response-col_links, .swagger-ui .response-controls { display: none; }
.swagger-ui .scheme-container .schemes .auth-wrapper { justify-content: flex-start; }
.swagger-ui .btn.authorize { color: #17714a; border-color: #17714a; }
.swagger-ui .opblock-body:has(.opblock-loading-animation) .execute { display: none; }
.swagger-ui .opblock-tag > a { min-width: 140px; }
.swagger-ui .opblock { margin-bottom: 8px; }
.swagger-ui .opblock .opblock-summary-description { order: -1; flex: 0 0 40%; font-size: 15px; font-weight: 600; }
.swagger-ui .opblock .opblock-summary-path { font-size: 13px; font-weight: 400; }
.swagger-ui .opblock textarea.body-param__text { min-height: 200px; }
.swagger-ui .live-responses-table .highlight-code > .microlight { max-height: 75vh; }
.swagger-ui .file-picker { display: block; margin-bottom: 12px; }
@media (max-width: 640px) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .opblock-tag, .swagger-ui .opblock .opblock-summary-path-description-wrapper { flex-wrap: wrap; }
  .swagger-ui .opblock-tag small { flex-basis: 80%; padding: 0; }
  .swagger-ui .opblock .opblock-summary-description { flex-basis: 100%; }
  .swagger-ui .opblock-section-header { flex-wrap: wrap; }
  .swagger-ui :is(input, select) { max-width: 100%; }
  .swagger-ui .opblock-body select { min-width: 0; width: 100%; }
  .swagger-ui .opblock-section-header > label { max-width: 100%; }
  .swagger-ui table { table-layout: fixed; }
  .swagger-ui .parameters-col_name { width: 40%; overflow-wrap: anywhere; }
  .swagger-ui .parameter__name { font-size: 13px; }
  .swagger-ui .response-col_status { width: 48px; }
}`;

export const theme = {
  title: 'Castwright',
  js: [{ filename: 'plugin.js', content: PLUGIN }],
  css: [{ filename: 'style.css', content: STYLE }],
};

/** Its source text is sent to the browser, and runs there after the theme's script. */
export const plugin = () => Reflect.get(globalThis, 'castwrightPlugin');
