# The whole game: comparisons with the reference engine, and the benchmark.

GAME_TOOL_SOURCES := core/cli/files.c core/cli/options.c tests/c/support/plain_path.c

build/game-tables build/game-plain: build/game-%: build/native/tests/game/%.o $(GAME_TOOL_SOURCES:%.c=build/native/%.o) $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@
