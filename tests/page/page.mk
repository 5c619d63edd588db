BENCH_TARGETS += bench-drag bench-pan

.PHONY: bench-drag bench-pan
bench-drag: site ## time a drag of every handle of every exhibit in Chromium [ONLY=exhibit]
	@node web/run-script.mjs tests/page/bench-drag.ts $(ONLY)

bench-pan: $$(WASM_TARGETS) | $(NODE_MODULES) ## time panning and zooming a file's largest map in Chromium [WAD=file]
	@node web/run-script.mjs tests/page/bench-pan.ts $(or $(WAD),$(FREEDOOM2))

.PHONY: bench-demo-page
bench-demo-page: site ## play a demo in Chromium, and watch the page's memory [DEMOS=folder with its files]
	@test -d "$(DEMOS)" || { echo 'Give DEMOS=a folder that holds one demo and its WADs.' >&2; exit 2; }
	@node web/run-script.mjs tests/page/bench-demo.ts "$(DEMOS)"
