# The command opens links, so it carries every revision of every exhibit.

LINK_FILES := core/link/vocabulary.txt $(sort $(wildcard web/exhibits/*/*.scene web/exhibits/*/*.presets))
GENERATED_HEADERS += build/generated/link_files.h

# A folder's date changes when a file in it is deleted.
build/generated/link_files.h: core/link/embed-files $(LINK_FILES) $(wildcard web/exhibits/*/)
	@mkdir -p $(@D)
	$(brief) core/link/embed-files $(LINK_FILES) > $@
