BENCH_TARGETS += bench-view

.PHONY: bench-view
bench-view: $(WASM_TARGETS) | $(NODE_MODULES) ## time the player's view in Chromium
	@FREEDOOM2=$(FREEDOOM2) node tests/bench/view.mjs
