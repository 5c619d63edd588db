MEDIAWIKI := .toolchain/mediawiki
WIKI_PORT ?= 8667

.PHONY: wiki need-php
wiki: | $(MEDIAWIKI) need-php ## serve a MediaWiki with the template and gadget, beside `make run` [WIKI_PORT=8667]
	@tests/wiki/serve $(WIKI_PORT) $(or $(PUBLIC_ADDRESS),http://127.0.0.1:$(PORT)/)

test-browser: | $(MEDIAWIKI) need-php

$(MEDIAWIKI):
	tests/wiki/unpack-mediawiki $@

need-php:
	@$(call need,php,PHP (Debian: php-cli php-sqlite3 php-mbstring php-xml php-intl))
	@$(call need,rsvg-convert,it (Debian: librsvg2-bin))
