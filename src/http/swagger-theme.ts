// How Swagger UI looks and behaves.

/**
 * Left alone, Swagger UI parses the whole document again to open each operation, opens the guide's links in new tabs,
 * and draws the one shape of an error ten times. Our references are all local, and none leads back to itself.
 * Its Logout also leaves the key in each curl line, and the replies on the page, so every open tab is loaded afresh.
 */
const PLUGIN = `globalThis.castwrightPlugin = {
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
.swagger-ui .live-responses-table .highlight-code > .microlight { max-height: 75vh; }`;

export const theme = {
  title: 'Castwright',
  js: [{ filename: 'plugin.js', content: PLUGIN }],
  css: [{ filename: 'style.css', content: STYLE }],
};

/** Its source text is sent to the browser, and runs there after the theme's script. */
export const plugin = () => Reflect.get(globalThis, 'castwrightPlugin');
