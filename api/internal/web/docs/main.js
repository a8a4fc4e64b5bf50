// Starts Swagger UI, which its own script has put on the window.

/** @type {(options: object) => unknown} */
const SwaggerUIBundle = Reflect.get(window, "SwaggerUIBundle");

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  // By default it would send the specification's address to a validator elsewhere.
  validatorUrl: null,
});

export {};
