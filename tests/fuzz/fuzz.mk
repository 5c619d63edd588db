# Each tests/fuzz/NAME_fuzz.c is one libFuzzer target, with its seeds and kept cases in tests/fuzz/cases/NAME/.
# Helpers go in tests/fuzz/support/, and a dictionary in tests/fuzz/NAME.dict.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_LIMITS := -timeout=10 -rss_limit_mb=2048
FUZZ_NAMES := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SUPPORT := $(wildcard tests/fuzz/support/*.c) tests/c/support/sample_map.c tests/c/support/sample_game.c
CHOSEN_FUZZERS := $(if $(ONLY),$(ONLY:_fuzz=),$(FUZZ_NAMES))

# Ten pokes (support/exercise.h) at most: more would nearly always leave a map that does not load.
$(foreach name,wad nodes blockmap archive mend,$(eval FUZZ_ARGS_$(name) := -max_len=41 -len_control=0))
FUZZ_ARGS_dehacked := -max_len=600 -len_control=0
FUZZ_ARGS_demo := -max_len=2000
FUZZ_ARGS_boom_types := -max_len=120 -len_control=0
FUZZ_ARGS_map_info := -max_len=600
# Real scenes and links to start from.
FUZZ_SEEDS_scene := build/fuzz/seeds/scene
FUZZ_SEEDS_link := build/fuzz/seeds/link

TEST_TARGETS += test-fuzz-cases

.PHONY: fuzz test-fuzz-cases $(FUZZ_NAMES:%=fuzz-%) $(FUZZ_NAMES:%=replay-%)
fuzz: $(CHOSEN_FUZZERS:%=fuzz-%) ## fuzz each parser [ONLY=name] [FUZZ_SECONDS=600]
test-fuzz-cases: $(CHOSEN_FUZZERS:%=replay-%) ## replay the kept fuzz cases under ASan and UBSan [ONLY=name]

# New inputs collect in build/, so only cases that someone chooses to keep reach the repository.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: build/fuzz/%_fuzz $$(FUZZ_SEEDS_$$*)
	@mkdir -p build/fuzz/corpus/$* build/fuzz/faults
	$< -max_total_time=$(FUZZ_SECONDS) $(FUZZ_LIMITS) -artifact_prefix=build/fuzz/faults/$*- \
		$(FUZZ_ARGS_$*) $(FUZZ_ARGS) $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
		build/fuzz/corpus/$* tests/fuzz/cases/$* $(FUZZ_SEEDS_$*)

build/fuzz/seeds/scene: $(wildcard tests/scenes/*.scene web/exhibits/*/*.scene)
	@mkdir -p $@ && cp $^ $@

# Every fourth link, without its check value, which the target adds.
build/fuzz/seeds/link: tests/links/frozen.tsv
	@mkdir -p $@ && awk -v to=$@/ 'NR % 4 == 2 { sub(/-K....$$/, "", $$1); printf "%s", $$1 >(to NR); close(to NR) }' $<

$(FUZZ_NAMES:%=replay-%): replay-%: build/sanitize/%_replay
	@$< tests/fuzz/cases/$*/*

# Tracing comparisons finds a format's magic numbers. Outside the parsers it would only halve the speed.
UNTRACED_SOURCES := $(filter-out core/view/art%.c core/view/image.c, \
	$(call sources_in,analysis check math sim view))
$(UNTRACED_SOURCES:%.c=build/fuzz/%.o): FUZZ_COVERAGE := -fno-sanitize-coverage=trace-cmp

build/fuzz/%.o: %.c | $$(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(brief) $(FUZZ_CC) $(BASE_CFLAGS) $(CPPFLAGS) $(SANITIZE_CFLAGS) -fsanitize=fuzzer-no-link $(FUZZ_COVERAGE) \
		-MMD -MP -c $< -o $@

build/fuzz/libbuglab.a: $(patsubst %.c,build/fuzz/%.o,$(CORE_SOURCES) $(FUZZ_SUPPORT))
	@$(archive)

$(FUZZ_NAMES:%=build/fuzz/%_fuzz): build/fuzz/%: build/fuzz/tests/fuzz/%.o build/fuzz/libbuglab.a
	$(brief) $(FUZZ_CC) $(SANITIZE_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LDLIBS) -o $@

$(FUZZ_NAMES:%=build/sanitize/%_replay): build/sanitize/%_replay: build/sanitize/tests/fuzz/%_fuzz.o \
		$(patsubst %.c,build/sanitize/%.o,tests/fuzz/replay.c $(FUZZ_SUPPORT)) $(SANITIZED_LIBRARY)
	$(brief) $(CC) $(SANITIZE_CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@
