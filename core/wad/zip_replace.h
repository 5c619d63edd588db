/* Replaces one member of a ZIP file. The others keep their packed bytes, and all keep their order, dates and comments.
 */
#ifndef WAD_ZIP_REPLACE_H
#define WAD_ZIP_REPLACE_H

#include "base/error.h"

/* Members are numbered as the directory lists them. As zip_unpack. */
bool zip_extract(Bytes file, int32_t number, Buffer *out, Error *error);
/* Of a member that can be unpacked. It is stored or deflated as it was before. */
bool zip_replace(Buffer *file, int32_t number, Bytes content, Error *error);

#endif
