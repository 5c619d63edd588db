# The whole game: comparisons with the reference engine, and the benchmark.

build/game-%: build/native/tests/game/%.o build/native/core/cli/files.o $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@
