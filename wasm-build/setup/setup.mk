# Before it builds anything, make sees to what its goals need from the system. needs.sh says what is in each group.

GOALS := $(filter-out help clean uninstall,$(or $(MAKECMDGOALS),all))
group = $(if $(filter $(2),$(GOALS)),$(1))

BROWSER_GOALS := test test-browser random-input
PAGE_GOALS := all run site wasm dist
ENGINE_GOALS := conformance conformance-% checker-conformance checker-advice checker-mending record-traces bench bench-engine bench-checker \
	bench-game
TESTED_PAGE_GOALS := $(BROWSER_GOALS) test-web bench bench-charts bench-drag bench-pan bench-view bench-wasm \
	bench-live conformance-live
NEEDS := $(call group,command,%) \
	$(call group,toolchain,$(PAGE_GOALS) $(TESTED_PAGE_GOALS) toolchain npm-files test-package test-git-install claims \
		bench-game conformance-claims conformance-proofs freeze-links lint lint-c lint-web format) \
	$(or $(call group,freedoom,$(TESTED_PAGE_GOALS) $(ENGINE_GOALS) test-package test-git-install test-demo-command test-prove-command),\
		$(if $(filter file,$(origin FREEDOOM2)),$(call group,art,$(PAGE_GOALS)))) \
	$(call group,cmocka,test test-c lint lint-c) \
	$(call group,python,test test-fix-command test-layout test-recorded checker-reports $(ENGINE_GOALS)) \
	$(call group,chocolate,test test-web checker-mending) \
	$(call group,chromium,$(BROWSER_GOALS) bench bench-charts bench-drag bench-pan bench-view) \
	$(call group,browsers,$(BROWSER_GOALS)) \
	$(call group,wiki,$(BROWSER_GOALS) wiki) \
	$(call group,engine,$(ENGINE_GOALS)) \
	$(call group,time,bench bench-checker bench-game) \
	$(call group,clang_tools,lint lint-c format format-c) \
	$(call group,linters,lint lint-python lint-workflows format) \
	$(call group,fuzzer,fuzz fuzz-%)

# Make brings an included file up to date first, and starts again if it changed. So rules see what was just installed.
PREPARED := build/prepared.mk
IS_DRY_RUN := $(findstring n,$(filter-out -%,$(firstword $(MAKEFLAGS))))
ifneq ($(and $(GOALS),$(if $(IS_DRY_RUN),,1),$(filter 0 1,$(or $(MAKE_RESTARTS),0))),)
$(shell mkdir -p build && touch -a $(PREPARED))
include $(PREPARED)
.PHONY: look-at-machine
$(PREPARED): look-at-machine
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' FUZZ_CC='$(FUZZ_CC)' EMCC='$(GIVEN_EMCC)' FREEDOOM2='$(FREEDOOM2)' \
		TOOLCHAIN=$(TOOLCHAIN) NODE_MODULES=$(NODE_MODULES) PREPARED=$@ $(if $(MAKE_RESTARTS),INSTALL_PACKAGES=no QUIET=1) \
		wasm-build/setup/prepare $(NEEDS)
endif
