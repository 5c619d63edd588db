# Each tests/fuzz/NAME_fuzz.c is one libFuzzer target, with its seeds and kept cases in tests/fuzz/cases/NAME/.
# Helpers go in tests/fuzz/support/, and a dictionary in tests/fuzz/NAME.dict.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_LIMITS := -timeout=10 -rss_limit_mb=2048
FUZZ_NAMES := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SUPPORT := $(wildcard tests/fuzz/support/*.c) tests/c/support/sample_map.c
CHOSEN_FUZZERS := $(if $(ONLY),$(ONLY:_fuzz=),$(FUZZ_NAMES))

TEST_TARGETS += test-fuzz-cases

.PHONY: fuzz test-fuzz-cases need-libfuzzer $(FUZZ_NAMES:%=fuzz-%) $(FUZZ_NAMES:%=replay-%)
fuzz: $(CHOSEN_FUZZERS:%=fuzz-%) ## fuzz each parser [ONLY=name] [FUZZ_SECONDS=600]
test-fuzz-cases: $(CHOSEN_FUZZERS:%=replay-%) ## replay the kept fuzz cases under ASan and UBSan [ONLY=name]

# New inputs collect in build/, so only cases that someone chooses to keep reach the repository.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: build/fuzz/%_fuzz
	@mkdir -p build/fuzz/corpus/$* build/fuzz/faults
	$< -max_total_time=$(FUZZ_SECONDS) $(FUZZ_LIMITS) -artifact_prefix=build/fuzz/faults/$*- $(FUZZ_ARGS) \
		$(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) build/fuzz/corpus/$* $(wildcard tests/fuzz/cases/$*)

$(FUZZ_NAMES:%=replay-%): replay-%: build/sanitize/%_replay
	@$< tests/fuzz/cases/$*/*

need-libfuzzer: need-cc
	@$(call need,$(FUZZ_CC),clang and libFuzzer (Debian: clang libclang-rt-14-dev))

build/fuzz/%.o: %.c | need-libfuzzer $$(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(brief) $(FUZZ_CC) $(BASE_CFLAGS) $(CPPFLAGS) $(SANITIZE_CFLAGS) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

build/fuzz/libbuglab.a: $(patsubst %.c,build/fuzz/%.o,$(CORE_SOURCES) $(FUZZ_SUPPORT))
	@$(archive)

$(FUZZ_NAMES:%=build/fuzz/%_fuzz): build/fuzz/%: build/fuzz/tests/fuzz/%.o build/fuzz/libbuglab.a
	$(brief) $(FUZZ_CC) $(SANITIZE_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LDLIBS) -o $@

$(FUZZ_NAMES:%=build/sanitize/%_replay): build/sanitize/%_replay: build/sanitize/tests/fuzz/%_fuzz.o \
		$(patsubst %.c,build/sanitize/%.o,tests/fuzz/replay.c $(FUZZ_SUPPORT)) $(SANITIZED_LIBRARY)
	$(brief) $(CC) $(SANITIZE_CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@
