#include "defs/edited.h"

#include <string.h>

static const Amounts doom_amounts = {
    .initial_health = 100,
    .initial_bullets = 50,
    .max_armour = 200,
    .green_armour_class = 1,
    .blue_armour_class = 2,
    .max_soulsphere = 200,
    .soulsphere_health = 100,
    .megasphere_health = 200,
    .bfg_cells = 40,
};

static const ParTimes doom_pars = {
    {{30, 75, 120, 90, 165, 180, 180, 30, 165},
     {90, 90, 90, 120, 90, 360, 240, 30, 170},
     {90, 45, 90, 150, 90, 90, 165, 30, 135},
     {165, 255, 135, 150, 180, 390, 135, 360, 180}},
    {30,  90,  120, 120, 90,  150, 120, 120, 270, 90,  210, 150, 150, 150, 210, 150, 420,
     150, 210, 150, 240, 150, 180, 150, 150, 300, 330, 420, 300, 180, 120, 30,  30,  30},
};

const int32_t doom_text_lengths[TEXT_COUNT] = {405, 617, 312, 494, 164, 92,  389, 310, 309, 385, 173,
                                               353, 433, 193, 328, 460, 159, 106, 440, 466, 492, 503};

void edited_open(EditedDefs *edited) {
    *edited = (EditedDefs){.defs = {.random = doom_random,
                                    .teleport_exit = DOOM_TELEPORT_EXIT,
                                    .gibs_state = STATE_GIBS,
                                    .helper = NONE,
                                    .amounts = doom_amounts,
                                    .pars = doom_pars}};
    memcpy(edited->defs.weapons, doom_weapons, sizeof doom_weapons);
    memcpy(edited->defs.ammo, doom_ammo, sizeof doom_ammo);
    memcpy(edited->defs.text_lengths, doom_text_lengths, sizeof doom_text_lengths);
    LIST_PUSH(edited->arguments, (Arguments){0});
    for (int32_t i = 0; i < DOOM_STATE_COUNT; i++)
        LIST_PUSH(edited->states, doom_states[i]);
    for (int32_t i = 0; i < PATCHABLE_TYPES; i++)
        LIST_PUSH(edited->types, doom_types[i]);
}

State *edited_state(EditedDefs *edited, int32_t number) {
    if (number < 0 || number >= MAX_STATES)
        return NULL;
    /* The engine doubles its table, and a patch may use any of the blanks. */
    while (number >= edited->states.count)
        for (int32_t blank = edited->states.count, end = 2 * blank; blank < end; blank++)
            LIST_PUSH(edited->states, ((State){.sprite = SPRITE_TNT1, .tics = FOR_EVER, .next = blank}));
    return &edited->states.items[number];
}

Arguments *edited_arguments(EditedDefs *edited, State *state) {
    if (!state->arguments) {
        state->arguments = edited->arguments.count;
        LIST_PUSH(edited->arguments, (Arguments){0});
    }
    return &edited->arguments.items[state->arguments];
}

int32_t edited_type(EditedDefs *edited, int32_t number) {
    if (number < PATCHABLE_TYPES)
        return greater(number, NONE);
    for (int32_t i = 0; i < edited->added_numbers.count; i++)
        if (edited->added_numbers.items[i] == number)
            return PATCHABLE_TYPES + i;
    if (edited->added_numbers.count == MAX_ADDED_TYPES)
        return NONE;
    LIST_PUSH(edited->added_numbers, number);
    LIST_PUSH(edited->types, ((ThingType){.fast_speed = NONE, .drops = NONE, .melee_range = MELEE_RANGE}));
    return edited->types.count - 1;
}

/* A patch may name a state that is not there and do no harm, so that is a fault only once the state is entered. */
static void redirect_if_missing(int32_t *state, int32_t missing) {
    if (*state < 0 || *state > missing - 1)
        *state = missing;
}

static bool has_odd_contacts(const EditedDefs *edited) {
    enum { SOLID_ITEM = THING_SOLID | THING_COLLECTABLE };
    uint32_t addable = 0;
    for (const State *state = edited->states.items; state < edited->states.items + edited->states.count; state++)
        if (state->action == A_AddFlags)
            addable |= flags_of_bits((uint32_t)edited->arguments.items[state->arguments].values[0], 0).flags;
    for (int32_t i = 0; i < edited->types.count; i++) {
        uint32_t flags = edited->types.items[i].flags | addable;
        if (flags & THING_TOUCHY || (flags & SOLID_ITEM) == SOLID_ITEM)
            return true;
    }
    return false;
}

void edited_finish(EditedDefs *edited) {
    edited->defs.has_odd_contacts = has_odd_contacts(edited);
    edited->defs.arguments = edited->arguments.items;
    edited->defs.sprite_names = edited->sprite_names.items;
    edited->defs.sprite_name_count = edited->sprite_names.count;
    int32_t missing = edited->states.count;
    LIST_PUSH(edited->states, ((State){.sprite = SPRITE_TNT1, .tics = FOR_EVER, .action = A_MissingState}));
    for (int32_t i = 0; i < missing; i++)
        redirect_if_missing(&edited->states.items[i].next, missing);
    for (int32_t i = PATCHABLE_TYPES; i < DOOM_TYPE_COUNT; i++)
        LIST_PUSH(edited->types, doom_types[i]);
    for (ThingType *type = edited->types.items; type < edited->types.items + edited->types.count; type++) {
        int32_t *states[] = {&type->spawn_state,   &type->see_state,   &type->pain_state,       &type->melee_state,
                             &type->missile_state, &type->death_state, &type->gory_death_state, &type->raise_state};
        for (int i = 0; i < COUNT_OF(states); i++)
            redirect_if_missing(states[i], missing);
    }
    for (Weapon *weapon = edited->defs.weapons; weapon < edited->defs.weapons + WEAPON_COUNT; weapon++) {
        int32_t *states[] = {&weapon->raise_state, &weapon->lower_state, &weapon->ready_state, &weapon->attack_state,
                             &weapon->flash_state};
        for (int i = 0; i < COUNT_OF(states); i++)
            redirect_if_missing(states[i], missing);
    }
    edited->defs.states = edited->states.items;
    edited->defs.state_count = edited->states.count;
    edited->defs.types = edited->types.items;
    edited->defs.type_count = edited->types.count;
}

void edited_free(EditedDefs *edited) {
    free(edited->states.items);
    free(edited->types.items);
    free(edited->arguments.items);
    free(edited->sprite_names.items);
    free(edited->added_numbers.items);
    *edited = (EditedDefs){0};
}
