TEST_TARGETS += test-browser

.PHONY: test-browser
test-browser: site $(BUGLAB) ## use the built page in real browsers [ONLY=name]
	$(NODE_BIN)/playwright test --config tests/browser/playwright.config.ts $(ONLY)

.PHONY: random-input
random-input: ## press, drag and type at random, and watch for errors and leaks [ACTIONS=10000] [SEED=1]
	BUGLAB_ACTIONS=$(or $(ACTIONS),10000) BUGLAB_SEED=$(SEED) $(MAKE) test-browser ONLY=random-input
