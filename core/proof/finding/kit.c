#include "proof/finding/kit.h"

#include "proof/pilot.h"
#include "sim/specials/specials.h"

typedef enum {
    BLUE_CARD,
    YELLOW_CARD,
    RED_CARD,
    BLUE_SKULL,
    YELLOW_SKULL,
    RED_SKULL,
    CHAINGUN,
    BULLETS,
    PLASMA_GUN,
    CELLS,
    SOULSPHERE,
    ARMOUR,
    INVULNERABILITY,
    ITEM_COUNT
} Item;

static const struct {
    uint16_t editor_number;
    const char *name;
} items[ITEM_COUNT] = {
    {5, "a blue keycard"},        {6, "a yellow keycard"}, {13, "a red keycard"},  {40, "a blue skull key"},
    {39, "a yellow skull key"},   {38, "a red skull key"}, {2002, "a chaingun"},   {2048, "a box of bullets"},
    {2004, "a plasma gun"},       {17, "a cell pack"},     {2013, "a soulsphere"}, {2019, "a megaarmor"},
    {2022, "an invulnerability"},
};

static uint32_t keys_of(Special special) {
    enum { CARDS = CARD_BIT(KEY_BLUE) | CARD_BIT(KEY_YELLOW) | CARD_BIT(KEY_RED) };
    if (special.details & (DETAIL_EVERY_KEY | DETAIL_EVERY_COLOUR))
        return ALL_KEYS;
    return special.keys & CARDS ? special.keys & CARDS : special.keys;
}

static uint32_t keys_for(const World *world, const IndexList *lines) {
    uint32_t keys = 0;
    for (int32_t i = 0; i < lines->count; i++)
        keys |= keys_of(special_numbered(line_of(world, lines->items[i])->special));
    return keys;
}

static uint32_t keys_for_doors(const World *world) {
    uint32_t keys = 0;
    for (int32_t line = 0; line < world->level->lines.count; line++) {
        Special special = special_numbered(line_of(world, line)->special);
        keys |= special.action == ACTION_MANUAL_DOOR ? keys_of(special) : 0;
    }
    return keys;
}

static int32_t health_of(const World *world, int32_t entry) {
    const Thing *thing = entry == NONE ? NULL : living_thing(world, entry);
    return thing && thing->flags & THING_SHOOTABLE ? thing->health : 0;
}

void list_needs(NeedsList *needs, const Brief *brief, const World *world) {
    uint32_t door_keys = keys_for_doors(world);
    needs->count = 0;
    for (const Recipe *recipe = brief->recipes.items; recipe < brief->recipes.items + brief->recipes.count; recipe++) {
        Needs its = {keys_for(world, &recipe->lines) | keys_for(world, &recipe->first_lines), door_keys,
                     brief->goal.kind == INCIDENT_FLICKER ? health_of(world, brief->goal.thing) : 0};
        for (int32_t i = 0; i < recipe->victims.count; i++)
            its.health += health_of(world, recipe->victims.items[i]);
        LIST_PUSH(*needs, its);
    }
}

static void add_item(MapThings *things, MapThing start, Item item) {
    LIST_PUSH(*things,
              (MapThing){start.x, start.y, 0, items[item].editor_number, OPTION_EASY | OPTION_MEDIUM | OPTION_HARD});
}

void add_kit(MapThings *things, MapThing start, Needs needs, Guard guard) {
    enum { FOR_THE_PISTOL = 30, FOR_THE_CHAINGUN = 600, FOR_EACH_BOX = 300, MOST_BOXES = 3 };
    needs.keys |= guard == UNGUARDED ? 0 : needs.door_keys;
    for (KeyColour colour = KEY_BLUE; colour <= KEY_RED; colour++) {
        if (needs.keys & CARD_BIT(colour))
            add_item(things, start, BLUE_CARD + colour - KEY_BLUE);
        if (needs.keys & SKULL_BIT(colour))
            add_item(things, start, BLUE_SKULL + colour - KEY_BLUE);
    }
    bool is_tough = needs.health > FOR_THE_CHAINGUN;
    if (needs.health > FOR_THE_PISTOL)
        add_item(things, start, is_tough ? PLASMA_GUN : CHAINGUN);
    for (int32_t i = 0; i < lesser(needs.health / FOR_EACH_BOX, MOST_BOXES); i++)
        add_item(things, start, is_tough ? CELLS : BULLETS);
    if (guard == ARMOURED) {
        add_item(things, start, SOULSPHERE);
        add_item(things, start, ARMOUR);
    }
    if (guard == INVULNERABLE)
        add_item(things, start, INVULNERABILITY);
}

const char *name_in_kit(const MapThing *thing) {
    Item item = 0;
    while (item < ITEM_COUNT - 1 && items[item].editor_number != thing->type)
        item++;
    return items[item].name;
}
