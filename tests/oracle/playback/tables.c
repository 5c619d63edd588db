/* The game's definitions as the engine holds them once every DEHACKED patch is read. */
#include "playback.h"
#include <dlfcn.h>

enum { WEAPON_COUNT = 9, WEAPON_FIELDS = 10, AMMO_COUNT = 4, ARG_COUNT = 8, RANDOM_COUNT = 256 };
extern const char **sprnames;
extern int num_sprites, maxammo[AMMO_COUNT], clipammo[AMMO_COUNT];
extern int (*weaponinfo)[WEAPON_FIELDS];

static int int_at(const void *record, int offset) {
    return *(const int *)((const char *)record + offset);
}

static long long_at(const void *record, int offset) {
    return *(const long *)((const char *)record + offset);
}

static void print_states(void) {
    fputs("#state\tid\tsprite\tframe\ttics\taction\tnext\tmisc1\tmisc2\targs\tflags\n", out);
    for (const State *s = states; s < states + num_states; s++) {
        Dl_info symbol;
        int sprite = int_at(s, 0);
        fprintf(out, "state\t%ld\t%s\t%ld\t%ld\t%s\t%d\t%ld\t%ld\t", s - states,
                sprite < num_sprites && sprnames[sprite] ? sprnames[sprite] : "-", long_at(s, 8), s->tics,
                s->action && dladdr(s->action, &symbol) && symbol.dli_sname ? symbol.dli_sname : "-", s->next,
                long_at(s, 40), long_at(s, 48));
        for (int i = 0; i < ARG_COUNT; i++)
            fprintf(out, i ? ",%ld" : "%ld", long_at(s, 56 + 8 * i));
        fprintf(out, "\t%d\n", int_at(s, 120));
    }
}

static void print_types(void) {
    static const struct {
        const char *name;
        int offset;
    } FIELDS[] = {
        {"editor_number", 0},
        {"spawn_state", 4},
        {"health", 8},
        {"see_state", 12},
        {"see_sound", 16},
        {"reaction_time", 20},
        {"attack_sound", 24},
        {"pain_state", 28},
        {"pain_chance", 32},
        {"pain_sound", 36},
        {"melee_state", 40},
        {"missile_state", 44},
        {"death_state", 48},
        {"gory_death_state", 52},
        {"death_sound", 56},
        {"speed", 60},
        {"radius", 64},
        {"height", 68},
        {"mass", 72},
        {"damage", 76},
        {"active_sound", 80},
        {"raise_state", 96},
        {"drops", 100},
        {"infighting_group", 120},
        {"projectile_group", 124},
        {"splash_group", 128},
        {"fast_speed", 136},
        {"melee_range", 140},
    };
    enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS };
    fputs("#type\tid", out);
    for (int i = 0; i < FIELD_COUNT; i++)
        fprintf(out, "\t%s", FIELDS[i].name);
    fputs("\tflags\tflags2\n", out);
    for (const ThingType *t = mobjinfo; t < mobjinfo + num_mobj_types; t++) {
        fprintf(out, "type\t%ld", t - mobjinfo);
        for (int i = 0; i < FIELD_COUNT; i++)
            fprintf(out, "\t%d", int_at(t, FIELDS[i].offset));
        fprintf(out, "\t%#lx\t%#lx\n", t->flags, t->flags2);
    }
}

static void print_weapons(void) {
    fputs("#weapon\tid\tammo\tup\tdown\tready\tattack\thold\tflash\tper_shot\tper_shot_set\tflags\n", out);
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        fprintf(out, "weapon\t%d", weapon);
        for (int i = 0; i < WEAPON_FIELDS; i++)
            fprintf(out, "\t%d", weaponinfo[weapon][i]);
        fputc('\n', out);
    }
    fputs("#ammo\tid\tmaximum\tper_clip\n", out);
    for (int i = 0; i < AMMO_COUNT; i++)
        fprintf(out, "ammo\t%d\t%d\t%d\n", i, maxammo[i], clipammo[i]);
}

/* Under a Doom 1.9 demo a draw advances the index and returns the table's entry there. */
static void print_random(void) {
    fputs("#random\tindex\tvalue\n", out);
    rng.index = RANDOM_COUNT - 1;
    for (int i = 0; compatibility_level < 7 && i < RANDOM_COUNT; i++)
        fprintf(out, "random\t%d\t%d\n", i, P_Random(0));
}

void print_tables(void) {
    print_states();
    print_types();
    print_weapons();
    print_random();
}
