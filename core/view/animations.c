#include "view/animations.h"

#include "math/fixed.h"
#include "wad/little_endian.h"
#include "wad/textures.h"

enum { USUAL_TICS = 8, MAX_FRAMES = 8192, MAX_RECORDS = 1024 };
/* A record of Boom's ANIMATED lump. */
enum { LAST_NAME_AT = 1, FIRST_NAME_AT = 10, TICS_AT = 19, RECORD_SIZE = 23, END_OF_RECORDS = 0xff };

typedef struct {
    bool is_texture;
    char first[LUMP_NAME_SIZE + 1], last[LUMP_NAME_SIZE + 1];
} Cycle;

static const Cycle doom_cycles[] = {
    {false, "NUKAGE1", "NUKAGE3"},  {false, "FWATER1", "FWATER4"},  {false, "SWATER1", "SWATER4"},
    {false, "LAVA1", "LAVA4"},      {false, "BLOOD1", "BLOOD3"},    {false, "RROCK05", "RROCK08"},
    {false, "SLIME01", "SLIME04"},  {false, "SLIME05", "SLIME08"},  {false, "SLIME09", "SLIME12"},
    {true, "BLODGR1", "BLODGR4"},   {true, "SLADRIP1", "SLADRIP3"}, {true, "BLODRIP1", "BLODRIP4"},
    {true, "FIREWALA", "FIREWALL"}, {true, "GSTFONT1", "GSTFONT3"}, {true, "FIRELAV3", "FIRELAVA"},
    {true, "FIREMAG1", "FIREMAG3"}, {true, "FIREBLU1", "FIREBLU2"}, {true, "ROCKRED1", "ROCKRED3"},
    {true, "BFALL1", "BFALL4"},     {true, "SFALL1", "SFALL4"},     {true, "WFALL1", "WFALL4"},
    {true, "DBRAIN1", "DBRAIN4"},
};

/* The names of one WAD's lumps or textures, in its order. */
typedef struct {
    LumpName *names;
    NameTable places;
} Order;

static Order order_of(const Wad *wad, bool is_texture) {
    Textures textures;
    textures_read(&textures, is_texture ? wad : NULL, NULL, &(Error){0});
    int32_t count = is_texture ? textures.list.count : wad->lumps.count;
    Order order = {.places = name_table_for(count)};
    order.names = allocate((size_t)count, sizeof *order.names);
    for (int32_t i = 0; i < count; i++)
        order.names[i] = is_texture ? textures.list.items[i].name : wad->lumps.items[i].name;
    /* The engine finds the first texture of a name, but the last lump. */
    for (int32_t i = 0; i < count; i++) {
        int32_t place = is_texture ? i : count - 1 - i;
        name_table_add(&order.places, order.names[place], place);
    }
    textures_free(&textures);
    return order;
}

/* A cycle is whatever stands between its two ends. */
static void add_cycle(Animations *animations, const Order *order, bool is_texture, const char *first_name,
                      const char *last_name, int32_t tics_each) {
    int32_t first = name_table_find(&order->places, lump_name(first_name));
    int32_t count = name_table_find(&order->places, lump_name(last_name)) - first + 1, start = animations->frames.count;
    for (int32_t i = 0; first != NONE && i < count && start + count <= MAX_FRAMES; i++) {
        LumpName name = order->names[first + i];
        name_table_add(&animations->names[is_texture], name, start + i);
        LIST_PUSH(animations->frames, ((AnimationFrame){name, start, count, greater(tics_each, 1)}));
    }
}

static void add_cycles(Animations *animations, const Wad *wad, bool is_texture, const Lump *listed) {
    Order order = order_of(wad, is_texture);
    for (const Cycle *cycle = doom_cycles; !listed && cycle < doom_cycles + COUNT_OF(doom_cycles); cycle++)
        if (cycle->is_texture == is_texture)
            add_cycle(animations, &order, is_texture, cycle->first, cycle->last, USUAL_TICS);
    for (size_t i = 0; listed && i < listed->bytes.size / RECORD_SIZE && i < MAX_RECORDS; i++) {
        const uint8_t *record = listed->bytes.data + i * RECORD_SIZE;
        if (*record == END_OF_RECORDS)
            break;
        if ((*record & 1) == is_texture)
            add_cycle(animations, &order, is_texture, (const char *)record + FIRST_NAME_AT,
                      (const char *)record + LAST_NAME_AT, read_u16(record + TICS_AT));
    }
    free(order.names);
    free(order.places.slots);
}

void animations_read(Animations *animations, const Wad *const *wads, int count) {
    *animations = (Animations){.names = {name_table_for(MAX_FRAMES), name_table_for(MAX_FRAMES)}};
    const Lump *listed = NULL;
    for (int i = count; i-- && !listed;)
        listed = wad_find(wads[i], "ANIMATED");
    for (int i = 2 * count; i--;)
        add_cycles(animations, wads[i / 2], i % 2, listed);
}

void animations_free(Animations *animations) {
    free(animations->frames.items);
    free(animations->names[0].slots);
    free(animations->names[1].slots);
}

bool animate_name(const Animations *animations, bool is_texture, LumpName *name, int32_t tic) {
    int32_t index = name_table_find(&animations->names[is_texture], *name);
    if (index == NONE)
        return false;
    const AnimationFrame *frame = &animations->frames.items[index];
    uint32_t step = (uint32_t)(index - frame->first) + (uint32_t)tic / frame->tics_each;
    *name = animations->frames.items[frame->first + step % frame->count].name;
    return true;
}
