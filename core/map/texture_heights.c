#include "map/texture_heights.h"

static int32_t height_of(const Textures *textures, int32_t index) {
    return textures->list.count ? greater(textures->list.items[index].height, 0) : TEXTURE_HEIGHT_UNKNOWN;
}

static int32_t height_named(const Textures *textures, LumpName name) {
    bool is_blank = name.text[0] == '-' || !name.text[0];
    int32_t index = is_blank ? 0 : greater(textures_find(textures, name), 0);
    return is_blank || (textures->list.count && !index) ? TEXTURE_IS_FIRST : height_of(textures, index);
}

void level_set_texture_heights(Level *level, const Textures *textures) {
    level->first_texture_height = height_of(textures, 0);
    for (Sidedef *side = level->sides.items; side < level->sides.items + level->sides.count; side++) {
        side->lower_height = height_named(textures, side->lower);
        side->upper_height = height_named(textures, side->upper);
    }
}
