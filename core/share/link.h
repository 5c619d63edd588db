/* Finds the scene that a link of the page stands for. docs/links.md describes the format. */
#ifndef SHARE_LINK_H
#define SHARE_LINK_H

#include "base/error.h"

/* Whether the text is meant as a link, even a broken one: a web address, or a fragment with or without its `#`. */
bool looks_like_link(const char *text);

/* Appends the scene's text. The error says whether the link is cut off, damaged, too new or holds no scene. */
bool link_read_scene(const char *text, Buffer *scene, Error *error);

#endif
