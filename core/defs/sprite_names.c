#include "defs/sprite_names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* After Doom's and MBF's come BLD2, then SP00 to SP99. */
enum { FIRST_NUMBERED = NAMED_SPRITES + 1, USUAL_SPRITES = FIRST_NUMBERED + 100, MAX_SPRITES = 1 << 20 };

static SpriteName usual_name(int32_t sprite) {
    SpriteName name = {0};
    int32_t number = sub(sprite, FIRST_NUMBERED);
    if (sprite >= FIRST_NUMBERED && sprite < USUAL_SPRITES)
        return (SpriteName){{'S', 'P', (char)('0' + number / 10), (char)('0' + number % 10)}};
    if (sprite >= 0 && sprite < FIRST_NUMBERED)
        memcpy(name.letters, sprite < NAMED_SPRITES ? doom_sprite_names[sprite] : "BLD2", SPRITE_LETTERS);
    return name;
}

SpriteName sprite_name(const Defs *defs, int32_t sprite) {
    return sprite >= 0 && sprite < defs->sprite_name_count ? defs->sprite_names[sprite] : usual_name(sprite);
}

int32_t sprite_first_named(const char *letters) {
    for (int32_t sprite = 0; sprite < USUAL_SPRITES; sprite++)
        if (!strncasecmp(usual_name(sprite).letters, letters, SPRITE_LETTERS))
            return sprite;
    return NONE;
}

void rename_sprite(EditedDefs *edited, int32_t sprite, const char *letters) {
    if (sprite < 0 || sprite >= MAX_SPRITES)
        return;
    for (int32_t next = edited->sprite_names.count; next <= sprite; next++)
        LIST_PUSH(edited->sprite_names, usual_name(next));
    for (int i = 0; i < SPRITE_LETTERS; i++)
        edited->sprite_names.items[sprite].letters[i] = (char)toupper((uint8_t)letters[i]);
}
