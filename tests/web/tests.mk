TEST_TARGETS += test-web

.PHONY: test-web
test-web: $$(WASM_TARGETS) $(BUGLAB) | $(NODE_MODULES) ## run the TypeScript tests in Node [ONLY=name]
	$(NODE_BIN)/vitest run --config tests/web/vitest.config.ts $(ONLY)
