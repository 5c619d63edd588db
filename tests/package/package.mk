# Installs the product outside the checkout, in each way that it is offered, and uses it there.

TEST_TARGETS += test-package

.PHONY: test-package test-git-install
test-package: $(BUGLAB) npm-files build/install/libbuglab.a build/install/buglab.1 ## install the tarball and the native files
	@tests/package/install-test tarball native

# It builds the last commit from nothing, with this checkout's Emscripten, which takes too long for `make test`.
test-git-install: $(BUGLAB) | $(TOOLCHAIN) ## install the npm package from a git URL
	@EMCC=$(abspath $(EMCC)) tests/package/install-test git
