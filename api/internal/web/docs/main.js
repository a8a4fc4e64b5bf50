// Starts Swagger UI, which its own script has put on the window.

/** @type {(options: object) => unknown} */
const SwaggerUIBundle = Reflect.get(window, "SwaggerUIBundle");

/**
 * Swagger UI fills each field of a form with a sample such as "string", and sends it.
 * It asks for a field's sample with no content type. Here those are blank, and blanks are not sent.
 */
const blankForms = () => ({
  components: { ParameterIncludeEmpty: () => null },
  /** @param {{fn: Record<string, (...values: unknown[]) => unknown>}} system */
  afterLoad({ fn }) {
    const sample = fn.getSampleSchema;
    fn.getSampleSchema = (schema, contentType, ...rest) => {
      if (contentType !== false) return sample(schema, contentType, ...rest);
      return fn.getSchemaObjectType(schema) === "array" ? [] : "";
    };
  },
});

/** A body beats the fields above it, so none is filled in for the reader. Its example moves to the description. */
const blankBodies = () => ({
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (/** @type {(spec: unknown) => unknown} */ update) => (/** @type {any} */ spec) => {
          for (const body of Object.values(spec.components.requestBodies)) {
            const { "application/json": json, "application/x-chess-pgn": pgn } = body.content;
            if (json?.example) body.description += ` For example: \`${JSON.stringify(json.example)}\``;
            if (json) json.example = {};
            if (pgn) pgn.example = " ";
          }
          return update(spec);
        },
      },
    },
  },
});

SwaggerUIBundle({
  plugins: [blankForms, blankBodies],
  url: "openapi.yaml",
  dom_id: "#reference",
  // It would rewrite the anchors that problem documents link to.
  deepLinking: false,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: { theme: "obsidian" },
  // By default it would send the specification's address to a validator elsewhere.
  validatorUrl: null,
});

// Its smooth scrolling takes over every click on an anchor, which leaves :target stale.
for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.addEventListener("click", (event) => event.stopPropagation());
}

// It leaves some of its controls without a name that a screen reader could say, and long examples out of a keyboard's reach.
new MutationObserver(() => {
  for (const control of document.querySelectorAll("#reference :is(select, textarea, .copy-to-clipboard button):not([aria-label])")) {
    const row = control.closest("tr")?.dataset;
    control.ariaLabel = control.matches("button") ? "Copy" : (row?.paramName ?? row?.propertyName ?? "The request");
  }
  for (const example of document.querySelectorAll(".highlight-code > pre:not([tabindex])")) example.setAttribute("tabindex", "0");
}).observe(document.body, { childList: true, subtree: true });

export {};
