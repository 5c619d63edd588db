# What is handed to others: the site's archive, the npm package and the native installation.

PREFIX ?= /usr/local
# Only some shells expand a ~ after an equals sign.
expand_home = $(if $(filter ~ ~/%,$(firstword $(1))),$(HOME)$(subst <~,,<$(1)),$(1))
INSTALL_ROOT = $(call expand_home,$(DESTDIR))$(call expand_home,$(PREFIX))
RELEASE := doom-bug-lab-$(VERSION)
NODE_COMMAND := build/npm/buglab.cjs

.PHONY: dist npm-files install uninstall
dist: site npm-files ## pack the site and the npm package into build/
	rm -rf build/$(RELEASE)-site && cp -R dist build/$(RELEASE)-site
	tar czf build/$(RELEASE)-site.tar.gz -C build $(RELEASE)-site && rm -rf build/$(RELEASE)-site
	npm pack --silent --pack-destination build

# npm makes this target before it packs, and when it installs from git.
npm-files: build/npm/package.js $(NODE_COMMAND) build/npm/generated/core.wasm build/npm/generated/full.wasm \
	build/npm/generated/checker.wasm build/npm/generated/game.wasm

build/npm/package.js: $(wildcard web/src/engine/*.ts) $(WASM_OUT)/events.ts wasm-build/package/tsconfig.json | \
		$(if $(wildcard $(NODE_BIN)/tsc),,$(NODE_MODULES))
	$(brief) $(NODE_BIN)/tsc --project wasm-build/package

build/npm/generated/%.wasm: $(WASM_OUT)/%.wasm
	@mkdir -p $(@D) && cp $< $@

$(NODE_COMMAND): $(call wasm_objects,$(CLI_SOURCES) wasm-build/package/terminal.c) $(WASM_LIBRARY) \
		wasm-build/package/before.js
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(filter-out --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0,$(WASM_LDFLAGS)) \
		-sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME --pre-js $(filter %.js,$^) $(filter-out %.js,$^) \
		-o build/npm/buglab.js
	@{ echo '#!/usr/bin/env node'; cat build/npm/buglab.js; } >$@ && chmod +x $@ && rm build/npm/buglab.js

# One object, in which only the public API is visible, so that inner names cannot clash with a program's own.
build/install/libbuglab.a: $(filter build/native/core/api/%,$(CORE_SOURCES:%.c=build/native/%.o)) $(LIBRARY)
	@mkdir -p $(@D)
	$(brief) $(CC) -r -nostdlib $^ -o $(@D)/buglab.o
	@if command -v objcopy >/dev/null; then objcopy --wildcard --keep-global-symbol='buglab_*' $(@D)/buglab.o; fi
	@rm -f $@ && $(AR) qcs $@ $(@D)/buglab.o

build/install/buglab.1: wasm-build/package/manual $(BUGLAB)
	@mkdir -p $(@D)
	$(brief) $^ >$@

install: $(BUGLAB) build/install/libbuglab.a build/install/buglab.1 ## install the command, library and manual [PREFIX=/usr/local]
	mkdir -p $(foreach folder,bin lib include share/man/man1,"$(INSTALL_ROOT)/$(folder)")
	install -m 755 $(BUGLAB) "$(INSTALL_ROOT)/bin"
	install -m 644 build/install/libbuglab.a "$(INSTALL_ROOT)/lib"
	install -m 644 core/include/buglab.h "$(INSTALL_ROOT)/include"
	install -m 644 build/install/buglab.1 "$(INSTALL_ROOT)/share/man/man1"

uninstall: ## remove them again [PREFIX=/usr/local]
	rm -f $(foreach file,bin/buglab lib/libbuglab.a include/buglab.h share/man/man1/buglab.1,"$(INSTALL_ROOT)/$(file)")
