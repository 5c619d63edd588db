# The core's layers, and its files' calls and includes, run one way.

TEST_TARGETS += test-layout

.PHONY: test-layout
test-layout: $(patsubst %.c,build/native/%.o,$(CORE_SOURCES) $(CLI_SOURCES)) ## check that no file of the core calls another in a circle
	@tests/layout/check $^
