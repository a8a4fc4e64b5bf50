// Starts Swagger UI, which its own script has put on the window.

/** @type {(options: object) => unknown} */
const SwaggerUIBundle = Reflect.get(window, "SwaggerUIBundle");

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#reference",
  // It would rewrite the anchors that problem documents link to.
  deepLinking: false,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  // By default it would send the specification's address to a validator elsewhere.
  validatorUrl: null,
});

// Its smooth scrolling takes over every click on an anchor, which leaves :target stale.
for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.addEventListener("click", (event) => event.stopPropagation());
}

export {};
