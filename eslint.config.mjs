import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc checks the names, and knows the browser's.
      "no-undef": "off",
      // ESLint counts `?.`, `??` and defaults as branches, which ruff does not, so its limit is a little higher.
      complexity: ["error", 12],
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text. Use make() and fill().",
        })),
      ],
    },
  },
];
