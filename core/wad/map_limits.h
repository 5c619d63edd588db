/* What the map readers accept. Each is well above anything published; docs/maps.md lists them. */
#ifndef WAD_MAP_LIMITS_H
#define WAD_MAP_LIMITS_H

enum {
    MEGABYTE = 1 << 20,
    MAX_FILE_MEGABYTES = 1024,
    MAX_UNPACKED_MEGABYTES = 512, /* all that is taken from one archive */
    MAX_UNPACKED_RATIO = 50,      /* to the archive's own size, so that a small file cannot take much memory */
    FREE_UNPACKED_MEGABYTES = 64, /* on top of that, for lumps of zeros such as an empty REJECT */
    MAX_UNPACKED_FILES = 4096,
    MAX_LUMPS = 1 << 20,
    MAX_MAPS = 4096,
    MAX_TEXTURES = 1 << 16, /* in each of TEXTURE1 and TEXTURE2 */

    /* In one map. The format's 16-bit indices set the first. */
    MAX_MAP_RECORDS = 65535, /* linedefs, and the sidedefs and sectors that they can name */
    MAX_MAP_THINGS = 1 << 18,
    MAX_NODE_RECORDS = 1 << 20, /* each of vertices, segs, subsectors and nodes */
    MAX_NODE_DEPTH = 4096,
    MAX_NODES_MEGABYTES = 64, /* compressed nodes, once unpacked */
    MAX_BLOCKMAP_ENTRIES = 1 << 23,
};

#endif
