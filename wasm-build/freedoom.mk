# Where Freedoom is. Without it, or with FREEDOOM2= on the command line, its licence and art are empty files and there
# are no sample maps.

FREEDOOM2 ?= $(firstword $(wildcard $(addsuffix /freedoom2.wad,$(DOOMWADDIR) /usr/share/games/doom \
	/usr/local/share/games/doom /usr/share/doom /opt/homebrew/share/games/doom)))
FREEDOOM1 ?= $(if $(FREEDOOM2),$(wildcard $(dir $(FREEDOOM2))freedoom1.wad))
FREEDOOM_LICENCE ?= $(firstword $(wildcard $(dir $(FREEDOOM2))COPYING.txt /usr/share/doc/freedoom/copyright \
	/usr/share/licenses/freedoom/COPYING*))
FREEDOOM_CREDITS ?= $(firstword $(wildcard $(dir $(FREEDOOM2))CREDITS.txt /usr/share/doc/freedoom/CREDITS*))

WASM_TARGETS += $(WASM_OUT)/freedoom-licence.txt

# A package's files are older than the build that lacked them, so this file's date is that of the last change of place.
.PHONY: freedoom-moved
build/freedoom-place: freedoom-moved
	@mkdir -p $(@D)
	@echo '$(FREEDOOM2)' | cmp -s - $@ || echo '$(FREEDOOM2)' >$@

$(WASM_OUT)/freedoom-licence.txt: build/freedoom-place $(if $(FREEDOOM2),$(FREEDOOM_LICENCE) $(FREEDOOM_CREDITS))
	@[ -z '$(FREEDOOM2)' ] || [ -f '$(FREEDOOM_LICENCE)' ] || \
		{ echo "Freedoom's licence was not found beside it: name that file with FREEDOOM_LICENCE" >&2; exit 1; }
	@mkdir -p $(@D) && rm -f $(@D)/sample-*
	$(brief) gzip -cdf $(filter-out $<,$^) </dev/null >$@
