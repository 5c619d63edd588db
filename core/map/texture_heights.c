#include "map/texture_heights.h"

static int32_t height_of(const Textures *textures, int32_t index) {
    return textures->list.count ? greater(textures->list.items[index].height, 0) : TEXTURE_HEIGHT_UNKNOWN;
}

void level_set_texture_heights(Level *level, const Textures *textures) {
    level->first_texture_height = height_of(textures, 0);
    for (int32_t i = 0; i < level->sides.count; i++) {
        Sidedef *side = &level->sides.items[i];
        bool is_blank = side->lower.text[0] == '-' || !side->lower.text[0];
        int32_t index = is_blank ? 0 : greater(textures_find(textures, side->lower), 0);
        bool is_first = is_blank || (textures->list.count && !index);
        side->lower_height = is_first ? TEXTURE_IS_FIRST : height_of(textures, index);
    }
}
