# Live play: its demos in the reference engine, and the cost of a tic.

BENCH_TARGETS += bench-live

.PHONY: conformance-live bench-live
conformance-live: $$(WASM_TARGETS) | $(NODE_MODULES) ## play live games' demos in dsda-doom [SEED=1]
	@node web/run-script.mjs tests/live/compare.ts $(SEED)

bench-live: $$(WASM_TARGETS) | $(NODE_MODULES) ## time late tics of live play beside early ones
	@node web/run-script.mjs tests/live/bench.ts
