# Proofs: the command, and those of the claims in the real engine.

.PHONY: conformance-proofs
conformance-proofs: claims ## prove every claim, and see each bug in dsda-doom [SEED=1] [PROOF_ARGS=--sample=N]
	@PYTHONPATH=tests/oracle tests/proofs/play --seed $(SEED) $(PROOF_ARGS)

TEST_TARGETS += test-prove-command

.PHONY: test-prove-command
test-prove-command: $$(SANITIZED_BUGLAB) ## make proofs with the command
	@tests/proofs/command-test $<
	@PYTHONPATH=tests/checker tests/proofs/finding-test $<

.PHONY: conformance-finding-proofs
conformance-finding-proofs: $$(BUGLAB) ## prove each jam and large jump, and see it in dsda-doom [WADS=Freedoom] [PROOF_ARGS=--sample=N]
	@PYTHONPATH=tests/oracle tests/proofs/play-findings --seed $(SEED) $(PROOF_ARGS) $(WADS)
