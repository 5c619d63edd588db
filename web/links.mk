# The command opens links, so it carries every revision of every exhibit.

LINK_FILES := core/share/vocabulary.txt $(sort $(wildcard web/exhibits/*/*.scene web/exhibits/*/*.presets))
GENERATED_HEADERS += build/generated/link_files.h

# A folder's date changes when a file in it is deleted.
build/generated/link_files.h: core/share/embed-files $(LINK_FILES) $(wildcard web/exhibits/*/)
	@mkdir -p $(@D)
	$(brief) core/share/embed-files $(LINK_FILES) > $@

.PHONY: freeze-links address-changed
freeze-links: | $(NODE_MODULES) ## give new exhibits and presets their permanent links [LINKS='others to pin']
	@node web/run-script.mjs tests/links/freeze-presets.ts
	@$(MAKE) $(BUGLAB)
	@node web/run-script.mjs tests/links/freeze-traces.ts $(foreach link,$(LINKS),'$(link)')

# Where the site will be published. The file's date is that of the last change of address.
export PUBLIC_ADDRESS
$(SITE): build/public-address core/share/vocabulary.txt
build/public-address: address-changed
	@mkdir -p $(@D)
	@echo "$$PUBLIC_ADDRESS" | cmp -s - $@ || echo "$$PUBLIC_ADDRESS" >$@

# A page that is one file: add dist/NAME.html to SINGLE_FILE_PAGES to build web/NAME.html that way.
SINGLE_FILE_PAGES += dist/embed.html dist/story.html dist/offline.html
DIST_TARGETS += $(SINGLE_FILE_PAGES)
$(SINGLE_FILE_PAGES): dist/%.html: $(SITE)
	$(NODE_BIN)/vite build --config web/single-file.config.ts --mode $*
