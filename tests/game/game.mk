# The whole game: the command, comparisons with the reference engine, and the benchmark.

GAME_TOOL_SOURCES := core/cli/files.c core/cli/options.c tests/game/reached.c tests/c/support/plain_path.c

build/game-tables build/game-plain: build/game-%: build/native/tests/game/%.o $(GAME_TOOL_SOURCES:%.c=build/native/%.o) $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

TEST_TARGETS += test-demo-command
BENCH_TARGETS += bench-game

.PHONY: test-demo-command conformance-demos conformance-games conformance-reach conformance-bugs bench-game
test-demo-command: $$(SANITIZED_BUGLAB) ## play demos with the command
	@tests/game/command-test $<

conformance-demos: $(BUGLAB) ## compare random play on Freedoom's maps with dsda-doom [SEED=1] [DEMO_ARGS=...]
	tests/oracle/compare-demos --seed $(SEED) --complevels 2,3,4,9,11,21 $(DEMO_ARGS) -- $(BUGLAB) demo --trace

conformance-games: $(BUGLAB) build/game-tables ## the same for made-up maps, patches and demos [SEED=1] [GAMES=32]
	tests/game/compare --seed $(SEED) --count $(or $(GAMES),32) -- $(BUGLAB) demo --trace
	tests/game/compare-patches --seed $(SEED) --count $(or $(GAMES),32)

conformance-bugs: $(BUGLAB) ## check that each bug seen in dsda-doom is listed [SEED=1] [GAMES=12] [SPEEDRUNS=folder]
	tests/game/compare-bugs --seed $(SEED) --count $(or $(GAMES),12) $(SPEEDRUNS:%=--speedruns %) $(BUGLAB)

conformance-reach: $(BUGLAB) build/game-plain ## list what those games miss, and check the short cuts [REACH_ARGS=...]
	tests/game/reach $(REACH_ARGS)

bench-game: $(BUGLAB) npm-files ## time whole games beside dsda-doom [SPEEDRUNS=folder]
	@$(ON_ONE_CORE) tests/game/bench $(SPEEDRUNS:%=--speedruns %)
