#include "wad/archive.h"

#include "wad/little_endian.h"
#include "wad/map_limits.h"
#include "wad/zip.h"

typedef enum {
    MEMBER_UNWANTED,
    MEMBER_WAD,
    MEMBER_PATCH,
    MEMBER_LUMP,
    MEMBER_ARCHIVE,
    MEMBER_OTHER_ARCHIVE
} MemberKind;

typedef struct {
    Word folder, stem, extension;
} Path;

typedef struct {
    Wad *wad;
    int32_t most_megabytes;
    int64_t bytes;
    int32_t files_left;
    bool is_over_limit;
    Error *error;
} Unpacker;

bool file_is_archive(Bytes file) {
    return bytes_begin_with(file, "PK\3\4") || bytes_begin_with(file, "PK\5\6");
}

static Path split_path(Word path) {
    int name = path.size, dot = path.size;
    while (name && path.text[name - 1] != '/' && path.text[name - 1] != '\\')
        if (path.text[--name] == '.' && dot == path.size)
            dot = name;
    return (Path){
        {path.text, greater(name - 1, 0)}, {path.text + name, dot - name}, {path.text + dot, path.size - dot}};
}

static const struct {
    const char *extension;
    MemberKind kind;
    const char *format; /* of an archive that cannot be opened */
} member_types[] = {
    {".wad", MEMBER_WAD, NULL},
    {".iwad", MEMBER_WAD, NULL},
    {".pwad", MEMBER_WAD, NULL},
    {".deh", MEMBER_PATCH, NULL},
    {".bex", MEMBER_PATCH, NULL},
    {".zip", MEMBER_ARCHIVE, NULL},
    {".pk3", MEMBER_ARCHIVE, NULL},
    {".ipk3", MEMBER_ARCHIVE, NULL},
    {".pke", MEMBER_ARCHIVE, NULL},
    {".rar", MEMBER_OTHER_ARCHIVE, "a RAR"},
    {".7z", MEMBER_OTHER_ARCHIVE, "a 7-Zip"},
    {".pk7", MEMBER_OTHER_ARCHIVE, "a 7-Zip"},
    {".tar", MEMBER_OTHER_ARCHIVE, "a tar"},
    {".tgz", MEMBER_OTHER_ARCHIVE, "a tar"},
    {".gz", MEMBER_OTHER_ARCHIVE, "a gzip"},
    {".bz2", MEMBER_OTHER_ARCHIVE, "a bzip2"},
    {".xz", MEMBER_OTHER_ARCHIVE, "an xz"},
    {".zst", MEMBER_OTHER_ARCHIVE, "a zstd"},
    {".arj", MEMBER_OTHER_ARCHIVE, "an ARJ"},
    {".lzh", MEMBER_OTHER_ARCHIVE, "an LHA"},
    {".lha", MEMBER_OTHER_ARCHIVE, "an LHA"},
};

static int32_t type_of_member(Path path) {
    for (int i = 0; i < COUNT_OF(member_types); i++)
        if (word_is(path.extension, member_types[i].extension))
            return i;
    return NONE;
}

static MemberKind kind_of(Path path) {
    static const char *const loose_lumps[] = {"complvl", "dehacked", "options",  "texture1", "texture2",
                                              "pnames",  "playpal",  "colormap", "umapinfo"};
    if (!path.stem.size || path.stem.text[0] == '.') /* such as the ._ files that macOS adds */
        return MEMBER_UNWANTED;
    if (type_of_member(path) != NONE)
        return member_types[type_of_member(path)].kind;
    for (int i = 0; i < COUNT_OF(loose_lumps); i++)
        if (!path.folder.size && word_is(path.stem, loose_lumps[i]))
            return MEMBER_LUMP;
    return MEMBER_UNWANTED;
}

bool port_can_load(Word member) {
    Path path = split_path(member);
    MemberKind kind = kind_of(path);
    return kind == MEMBER_PATCH || (kind == MEMBER_WAD && !word_is(path.folder, "maps")) ||
           (kind == MEMBER_LUMP && word_is(path.stem, "dehacked"));
}

/* The text, safe to print, for as long as the Wad lasts. */
static const char *keep(Wad *wad, const Error *text) {
    char *kept = duplicate(text->message, strlen(text->message) + 1, 1);
    LIST_PUSH(wad->blocks, kept);
    return kept;
}

static bool add_wad(Wad *wad, Bytes file, Path path, const char *source, Error *error) {
    int32_t first_map = wad->maps.count;
    if (!wad_append(wad, file, source, error))
        return false;
    if (word_is(path.folder, "maps") && wad->maps.count == first_map + 1 && path.stem.size <= LUMP_NAME_SIZE)
        wad->maps.items[first_map].name = lump_name_printable(lump_name_sized(path.stem.text, (size_t)path.stem.size));
    return true;
}

static bool charge(Unpacker *unpacker, const ZipMember *member) {
    if (kind_of(split_path(member->path)) != MEMBER_OTHER_ARCHIVE)
        unpacker->bytes += member->size > member->packed_size ? member->size : member->packed_size;
    bool is_too_large = unpacker->bytes > (int64_t)unpacker->most_megabytes * MEGABYTE;
    unpacker->is_over_limit = is_too_large || unpacker->files_left-- <= 0;
    if (is_too_large)
        return fail(unpacker->error, "the archive unpacks to more than %d MB, the limit for its size: unpack it first",
                    unpacker->most_megabytes);
    return !unpacker->is_over_limit ||
           fail(unpacker->error, "the archive has more than %d WADs and patches", MAX_UNPACKED_FILES);
}

static bool add_archive(Unpacker *unpacker, Bytes file, const char *outer);

/* The error does not name the member. */
static bool read_member(Unpacker *unpacker, const Zip *zip, const ZipMember *member, const char *source) {
    Wad *wad = unpacker->wad;
    Path path = split_path(member->path);
    MemberKind kind = kind_of(path);
    Buffer content = {0};
    bool is_read = zip_unpack(zip, member, &content, unpacker->error);
    LIST_PUSH(wad->blocks, content.data);
    Bytes bytes = buffer_bytes(&content);
    if (!is_read || kind == MEMBER_WAD)
        return is_read && add_wad(wad, bytes, path, source, unpacker->error);
    if (kind == MEMBER_ARCHIVE)
        return file_is_archive(bytes) ? add_archive(unpacker, bytes, source)
                                      : fail(unpacker->error, "it is not a ZIP archive, or it is damaged");
    Word name = kind == MEMBER_PATCH ? word_from("DEHACKED") : path.stem;
    LIST_PUSH(wad->lumps,
              (Lump){.name = lump_name_sized(name.text, (size_t)name.size), .bytes = bytes, .is_loose = true});
    return true;
}

/* An archive that cannot be opened is left out whole, and the rest is still read. Any other fault refuses the archive
 * that holds it. */
static bool add_member(Unpacker *unpacker, const Zip *zip, const ZipMember *member, const char *outer) {
    Wad *wad = unpacker->wad;
    Path path = split_path(member->path);
    MemberKind kind = kind_of(path);
    int32_t lumps = wad->lumps.count, maps = wad->maps.count;
    Error text;
    fail(&text, "%s%s%.*s", outer, *outer ? "/" : "", member->path.size, member->path.text);
    const char *source = keep(wad, &text);
    if (kind == MEMBER_OTHER_ARCHIVE)
        fail(unpacker->error, "it is %s archive: unpack it first", member_types[type_of_member(path)].format);
    else if (kind == MEMBER_ARCHIVE && *outer)
        fail(unpacker->error, "archives are nested too deep: unpack it first");
    else if (read_member(unpacker, zip, member, source))
        return true;

    bool is_left_out = kind >= MEMBER_ARCHIVE && !unpacker->is_over_limit;
    if (!is_left_out)
        return fail(unpacker->error, "%.*s: %s", member->path.size, member->path.text, unpacker->error->message);
    wad->lumps.count = lumps, wad->maps.count = maps;
    fail(&text, "%s: %s", source, unpacker->error->message);
    const char *reason = keep(wad, &text);
    LIST_PUSH(wad->left_out, reason);
    return true;
}

/* Two passes, so that an archive past the limits is refused before anything is unpacked. */
static bool add_archive(Unpacker *unpacker, Bytes file, const char *outer) {
    Wad *wad = unpacker->wad;
    for (int unpacks = false; unpacks <= true; unpacks++) {
        Zip zip;
        if (!zip_open(&zip, file, unpacker->error))
            return false;
        for (int32_t number = 0; zip.entries_left; number++) {
            int32_t first_map = wad->maps.count;
            ZipMember member;
            if (!zip_next(&zip, &member, unpacker->error))
                return false;
            if (kind_of(split_path(member.path)) != MEMBER_UNWANTED &&
                !(unpacks ? add_member(unpacker, &zip, &member, outer) : charge(unpacker, &member)))
                return false;
            for (int32_t i = first_map; i < wad->maps.count; i++)
                wad->maps.items[i].home.members[wad->maps.items[i].home.depth++] = number;
        }
    }
    return true;
}

bool archive_open(Wad *wad, Bytes file, Error *error) {
    if (!file_is_archive(file))
        return wad_open(wad, file, error);
    *wad = (Wad){0};
    if (file.size > (size_t)MAX_FILE_MEGABYTES * MEGABYTE)
        return fail(error, "it is larger than %d MB", MAX_FILE_MEGABYTES);
    int32_t megabytes = FREE_UNPACKED_MEGABYTES + (int32_t)(file.size / (MEGABYTE / MAX_UNPACKED_RATIO));
    Unpacker unpacker = {wad, lesser(megabytes, MAX_UNPACKED_MEGABYTES), 0, MAX_UNPACKED_FILES, false, error};
    return add_archive(&unpacker, file, "");
}
