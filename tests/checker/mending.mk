# `buglab fix`: on small maps, and on whole games in the real engines.

TEST_TARGETS += test-fix-command

.PHONY: test-fix-command checker-mending
test-fix-command: $$(SANITIZED_BUGLAB) ## use `buglab fix` on small maps and odd files
	@tests/checker/fix-test $<

checker-mending: $(BUGLAB) ## fix Freedoom, and play it in dsda-doom and Chocolate Doom [CHECKER_ARGS=...]
	tests/checker/fixed-games $(BUGLAB) $(CHECKER_ARGS)
