# The map checker's command, and the checker on real maps. Those need files that `make test` does without.

TEST_TARGETS += test-check-command
BENCH_TARGETS += bench-checker

.PHONY: test-check-command checker-routes checker-conformance checker-reports checker-advice bench-checker
test-check-command: $$(SANITIZED_BUGLAB) ## use `buglab check` on small maps
	@tests/checker/command-test $<
	@tests/checker/project-test $<

checker-reports: $(BUGLAB) ## check maps from before and after reported bugs were fixed REPORTS=folder
	tests/checker/reports $(BUGLAB) $(REPORTS)

checker-conformance: $(BUGLAB) ## hold the checker's findings against dsda-doom [CHECKER_ARGS=...]
	tests/checker/against-game $(BUGLAB)
	tests/checker/against-engine $(BUGLAB) $(CHECKER_ARGS)

checker-advice: $(BUGLAB) ## make each of the checker's fixes and check again [CHECKER_ARGS=...]
	tests/checker/advice $(BUGLAB) $(CHECKER_ARGS)

bench-checker: $(BUGLAB) ## time the checker beside dsda-doom, and on larger maps [CHECKER_ARGS=...]
	tests/checker/bench $(BUGLAB) $(CHECKER_ARGS)

build/checker-routes: build/native/tests/checker/routes.o build/native/core/cli/files.o $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

checker-routes: build/checker-routes ## see how much of finished maps the checker can reach [CHECKER_ARGS=WAD...]
	$< $(or $(CHECKER_ARGS),$(FREEDOOM1) $(FREEDOOM2))
