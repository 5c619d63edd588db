# The map checker on real maps. These need Freedoom, and some the real engine, so `make test` leaves them out.

BENCH_TARGETS += bench-checker

.PHONY: checker-conformance checker-advice bench-checker
checker-conformance: $(BUGLAB) | need-engine ## hold the checker's findings against dsda-doom [CHECKER_ARGS=...]
	tests/checker/against-engine $(BUGLAB) $(CHECKER_ARGS)

checker-advice: $(BUGLAB) | need-engine ## make each of the checker's fixes and check again [CHECKER_ARGS=...]
	tests/checker/advice $(BUGLAB) $(CHECKER_ARGS)

bench-checker: $(BUGLAB) | need-engine ## time the checker beside dsda-doom, and on larger maps [CHECKER_ARGS=...]
	@[ -x /usr/bin/time ] || { echo "GNU time is missing: install it (Debian: time)" >&2; exit 1; }
	tests/checker/bench $(BUGLAB) $(CHECKER_ARGS)
