#include "wad/patches.h"

#include "wad/archive.h"
#include "wad/map_limits.h"

bool apply_patch_lumps(EditedDefs *edited, const Wad *wad, int32_t first, int32_t end, DehackedReport *report,
                       Error *error) {
    size_t total = 0;
    for (int32_t i = first; i < end; i++) {
        const Lump *lump = &wad->lumps.items[i];
        if (!lump_name_is(lump->name, "DEHACKED"))
            continue;
        if (lump->is_cut)
            return fail(error, "its lump lies past the end of the file");
        total += lump->bytes.size;
        if (total > (size_t)MAX_PATCH_MEGABYTES * MEGABYTE)
            return fail(error, "the DEHACKED lumps are larger than %d MB", MAX_PATCH_MEGABYTES);
        if (!dehacked_apply(edited, lump->bytes, !lump->is_loose, report, error))
            return false;
    }
    return true;
}

bool apply_patch_file(EditedDefs *edited, Bytes file, DehackedReport *report, Error *error) {
    if (!file_holds_lumps(file))
        return dehacked_apply(edited, file, false, report, error);
    Wad wad = {0};
    bool is_applied =
        archive_open(&wad, file, error) && apply_patch_lumps(edited, &wad, 0, wad.lumps.count, report, error);
    wad_free(&wad);
    return is_applied;
}

bool apply_patches(EditedDefs *edited, const Wad *wad, const Bytes *files, int32_t count, DehackedReport *report,
                   Error *error) {
    bool is_applied = apply_patch_lumps(edited, wad, 0, wad->lumps.count, report, error);
    for (int32_t i = 0; i < count && is_applied; i++)
        is_applied = apply_patch_file(edited, files[i], report, error);
    return is_applied;
}

bool laboratory_of_wad(PatchedLaboratory *made, const Wad *wad, const Bytes *files, int32_t count,
                       DehackedReport *report, Error *error) {
    EditedDefs edited;
    edited_open(&edited);
    bool is_read = apply_patches(&edited, wad, files, count, report, error);
    edited_finish(&edited);
    laboratory_of(made, &edited.defs);
    laboratory_add_mbf_things(made, &edited.defs);
    edited_free(&edited);
    return is_read;
}
