# Comparisons with the real engine. They need Debian 12's dsda-doom, so `make test` leaves them out.

SEED ?= 1
BENCH_TARGETS += bench-engine

.PHONY: conformance bench-engine need-engine
conformance: $(BUGLAB) | need-engine ## compare traces with dsda-doom [SEED=1] [CONFORMANCE_ARGS=...]
	tests/oracle/compare --seed $(SEED) $(CONFORMANCE_ARGS) -- $(BUGLAB) run

bench-engine: $(BUGLAB) | need-engine ## time the core beside dsda-doom [BENCH_ARGS=...]
	tests/oracle/bench $(BENCH_ARGS) -- $(BUGLAB) run

need-engine:
	@$(call need,python3,Python 3.11 or later (Debian: python3))
	@for file in /usr/games/dsda-doom /usr/share/games/doom/freedoom2.wad /usr/share/games/doom/freedm.wad; do \
		[ -e $$file ] || { echo "$$file is missing: install Debian 12's dsda-doom, freedoom and freedm" >&2; exit 1; }; \
	done

.PHONY: conformance-scrambled
conformance-scrambled: $(BUGLAB) | need-engine ## the same on maps with random line types [SEED=1] [SCRAMBLED_MAPS=8]
	tests/oracle/scramble --seed $(SEED) --count $(or $(SCRAMBLED_MAPS),8) -o build/scrambled.wad
	tests/oracle/compare --seed $(SEED) --wad build/scrambled.wad -- $(BUGLAB) run
