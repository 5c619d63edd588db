#include "level/archive.h"

#include "level/little_endian.h"
#include "level/map_limits.h"
#include "level/zip.h"

typedef enum { MEMBER_UNWANTED, MEMBER_WAD, MEMBER_PATCH, MEMBER_LUMP, MEMBER_ARCHIVE } MemberKind;

typedef struct {
    Word folder, stem, extension;
} Path;

typedef struct {
    Wad *wad;
    int32_t most_megabytes;
    int64_t bytes;
    int32_t files_left;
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

static MemberKind kind_of(Path path) {
    static const char *const loose_lumps[] = {"complvl",  "dehacked", "options", "texture1",
                                              "texture2", "pnames",   "playpal", "colormap"};
    if (!path.stem.size || path.stem.text[0] == '.') /* such as the ._ files that macOS adds */
        return MEMBER_UNWANTED;
    if (word_is(path.extension, ".wad"))
        return MEMBER_WAD;
    if (word_is(path.extension, ".deh") || word_is(path.extension, ".bex"))
        return MEMBER_PATCH;
    if (word_is(path.extension, ".pk3") || word_is(path.extension, ".zip"))
        return MEMBER_ARCHIVE;
    for (int i = 0; i < COUNT_OF(loose_lumps); i++)
        if (!path.folder.size && word_is(path.stem, loose_lumps[i]))
            return MEMBER_LUMP;
    return MEMBER_UNWANTED;
}

/* The path as text that is safe to print, and lasts as long as the Wad. */
static const char *keep_source(Wad *wad, const char *outer, Word path) {
    Error cleaned;
    fail(&cleaned, "%s%s%.*s", outer, *outer ? "/" : "", path.size, path.text);
    char *source = duplicate(cleaned.message, strlen(cleaned.message) + 1, 1);
    LIST_PUSH(wad->blocks, source);
    return source;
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
    unpacker->bytes += member->size > member->packed_size ? member->size : member->packed_size;
    if (unpacker->bytes > (int64_t)unpacker->most_megabytes * MEGABYTE)
        return fail(unpacker->error, "the archive unpacks to more than %d MB, the limit for its size: unpack it first",
                    unpacker->most_megabytes);
    return unpacker->files_left-- > 0 ||
           fail(unpacker->error, "the archive has more than %d WADs and patches", MAX_UNPACKED_FILES);
}

static bool add_archive(Unpacker *unpacker, Bytes file, const char *outer);

static bool add_member(Unpacker *unpacker, const Zip *zip, const ZipMember *member, const char *outer) {
    Wad *wad = unpacker->wad;
    Path path = split_path(member->path);
    MemberKind kind = kind_of(path);
    const char *source = keep_source(wad, outer, member->path);
    if (kind == MEMBER_ARCHIVE && *outer)
        return fail(unpacker->error, "%s: archives are nested too deep: unpack it first", source);

    Buffer content = {0};
    Error why;
    bool is_read = zip_unpack(zip, member, &content, &why);
    LIST_PUSH(wad->blocks, content.data);
    Bytes bytes = buffer_bytes(&content);
    if (!is_read || (kind == MEMBER_WAD && !add_wad(wad, bytes, path, source, &why)))
        return fail(unpacker->error, "%s: %s", source, why.message);
    if (kind == MEMBER_PATCH || kind == MEMBER_LUMP) {
        Word name = kind == MEMBER_PATCH ? word_from("DEHACKED") : path.stem;
        LIST_PUSH(wad->lumps, (Lump){.name = lump_name_sized(name.text, (size_t)name.size), .bytes = bytes});
    }
    return kind != MEMBER_ARCHIVE || add_archive(unpacker, bytes, source);
}

/* Two passes, so that an archive past the limits is refused before anything is unpacked. */
static bool add_archive(Unpacker *unpacker, Bytes file, const char *outer) {
    for (int unpacks = false; unpacks <= true; unpacks++) {
        Zip zip;
        if (!zip_open(&zip, file, unpacker->error))
            return false;
        while (zip.entries_left) {
            ZipMember member;
            if (!zip_next(&zip, &member, unpacker->error))
                return false;
            if (kind_of(split_path(member.path)) != MEMBER_UNWANTED &&
                !(unpacks ? add_member(unpacker, &zip, &member, outer) : charge(unpacker, &member)))
                return false;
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
    Unpacker unpacker = {wad, lesser(megabytes, MAX_UNPACKED_MEGABYTES), 0, MAX_UNPACKED_FILES, error};
    return add_archive(&unpacker, file, "");
}
