/* Prints the definitions after some patches, with the oracle's names for their columns: game-tables IWAD FILE... */
#include "cli/cli.h"
#include "game/files.h"

#include <stdio.h>

enum { SHARED_STATES = 1076 }; /* the rest are for the port itself */

/* Flags are given as the core holds them. */
static void print_arguments(const Defs *defs, const State *state) {
    CodePointer action = state->action;
    long long values[ARGUMENT_COUNT];
    for (int i = 0; i < ARGUMENT_COUNT; i++)
        values[i] = defs->arguments[state->arguments].values[i];
    if (action == A_JumpIfFlagsSet || action == A_AddFlags || action == A_RemoveFlags) {
        long long *bits = values + (action == A_JumpIfFlagsSet);
        Flags flags = flags_of_bits((uint32_t)bits[0], (uint32_t)bits[1]);
        bits[0] = flags.flags;
        bits[1] = flags.traits;
    }
    for (int i = 0; i < ARGUMENT_COUNT; i++)
        printf("%c%lld", i ? ',' : '\t', values[i]);
}

static void print_states(const Defs *defs) {
    puts("#state\ttics\taction\tnext\tmisc1\tmisc2\targs\tflags\tframe");
    for (const State *state = defs->states; state < defs->states + SHARED_STATES; state++) {
        printf("state\t%d\t%s%s\t%d\t%d\t%d", state->tics, state->action ? "A_" : "",
               state->action ? code_pointer_names[state->action] : "-", state->next, state->misc[0], state->misc[1]);
        print_arguments(defs, state);
        printf("\t%d\t%d\n", state->can_be_faster, state->frame);
    }
}

// clang-format off
#define TYPE_COLUMNS(X) \
    X(editor_number) X(health) X(radius) X(height) X(mass) X(speed) X(fast_speed) X(damage) X(reaction_time) \
    X(pain_chance) X(spawn_state) X(see_state) X(pain_state) X(melee_state) X(missile_state) X(death_state) \
    X(gory_death_state) X(raise_state) X(see_sound) X(death_sound) X(active_sound) X(drops) X(traits) \
    X(melee_range) X(infighting_group) X(projectile_group) X(splash_group)
// clang-format on

static void print_types(const Defs *defs) {
#define X(name) "\t" #name
    puts("#type\tflags" TYPE_COLUMNS(X));
#undef X
    for (const ThingType *type = defs->types; type < defs->types + PATCHABLE_TYPES; type++) {
        printf("type\t%u", type->flags);
#define X(name) printf("\t%d", type->name);
        TYPE_COLUMNS(X)
#undef X
        puts("");
    }
}

static void print_supplies(const Defs *defs) {
    puts("#weapon\tammo\tup\tdown\tready\tattack\tflash\tflags\tper_shot");
    for (const Weapon *weapon = defs->weapons; weapon < defs->weapons + WEAPON_COUNT; weapon++)
        printf("weapon\t%d\t%d\t%d\t%d\t%d\t%d\t%u\t%d\n", weapon->ammo, weapon->raise_state, weapon->lower_state,
               weapon->ready_state, weapon->attack_state, weapon->flash_state, weapon->flags, weapon->per_shot);
    puts("#ammo\tmaximum\tper_clip");
    for (const Ammo *ammo = defs->ammo; ammo < defs->ammo + AMMO_COUNT; ammo++)
        printf("ammo\t%d\t%d\n", ammo->maximum, ammo->per_clip);
}

int main(int count, char **words) {
    static NamedFile given[8];
    static GameFiles files;
    static Warnings warnings;
    Error error = {.message = "usage: game-tables IWAD FILE..."};
    bool is_ready = count > 1 && count <= COUNT_OF(given);
    for (int i = 1; is_ready && i < count; i++) {
        Buffer content = {0};
        is_ready = read_file(words[i], &content, &error);
        given[i - 1] = (NamedFile){words[i], buffer_bytes(&content)};
    }
    if (!is_ready || !game_files_open(&files, given, count - 1, &warnings, &error)) {
        fprintf(stderr, "game-tables: %s\n", error.message);
        return 2;
    }
    print_states(&files.edited.defs);
    print_types(&files.edited.defs);
    print_supplies(&files.edited.defs);
    return 0;
}
