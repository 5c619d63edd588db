TEST_TARGETS += test-browser

.PHONY: test-browser
test-browser: site $(BUGLAB) ## use the built page in real browsers [ONLY=name]
	$(NODE_BIN)/playwright test --config tests/browser/playwright.config.ts $(ONLY)
