#include "proof/finding/finding_notes.h"

#include "base/printable.h"
#include "base/words.h"
#include "defs/type_names.h"
#include "proof/finding/ground.h"
#include "proof/prose.h"
#include "wad/archive.h"

static const char *const skill_titles[SKILL_COUNT] = {"I'm Too Young to Die", "Hey, Not Too Rough", "Hurt Me Plenty",
                                                      "Ultra-Violence", "Nightmare"};

void print_finding_name(Buffer *out, const FindingProof *proof) {
    const Goal *goal = &proof->brief.goal;
    for (const char *letter = proof->source.map->name.text; *letter; letter++)
        buffer_add_char(out, lower_letter(*letter));
    buffer_print(out, "-%s", finding_names[proof->brief.kind]);
    if (goal->thing != NONE || is_about_bullets(goal->kind))
        buffer_print(out, "-%d", goal->thing == NONE ? proof->brief.line : goal->thing);
    if (goal->kind == INCIDENT_BLOCKED)
        buffer_print(out, "-%d", goal->sector);
}

static void print_event(Buffer *out, const FindingProof *proof) {
    const Spotted *spotted = &proof->best.spotted;
    const Incident *incident = &spotted->incident;
    int32_t rise = to_units(incident->to) - to_units(incident->from);
    Buffer name = {0};
    print_type_as_words(&name, spotted->type);
    const char *thing = buffer_text(&name);
    if (proof->brief.kind == FINDING_STUCK)
        buffer_print(out, "the %s is awake, but cannot take a step", thing);
    else if (incident->kind == INCIDENT_BLOCKED)
        buffer_print(out, "the %s of sector %d should move, but the stuck %s holds it still",
                     incident->flags & INCIDENT_CEILING ? "ceiling" : "floor", incident->sector, thing);
    else if (incident->kind == INCIDENT_SNAP)
        buffer_print(out, "the %s jumps %d units %s", thing, abs(rise), rise > 0 ? "up" : "down");
    else if (incident->kind == INCIDENT_LEFT_HANGING)
        buffer_print(out, rise < 0 ? "the floor moves away and leaves the %s in the air" : "the floor swallows the %s",
                     thing);
    else if (incident->kind == INCIDENT_FLICKER)
        buffer_print(out, "the %s blinks between two heights", thing);
    else if (incident->kind == INCIDENT_FIREBALL)
        buffer_print(out, "the %s goes through a wall", thing);
    else
        buffer_add_text(out, incident->kind == INCIDENT_BARRIER
                                 ? "the shot stops in mid-air, where there is no wall"
                                 : "the shot goes through a wall, and leaves no puff on it");
    buffer_free(&name);
}

static void print_whereabouts(Buffer *out, const Spotted *spotted) {
    static const char *const ways[] = {"east", "north-east", "north", "north-west",
                                       "west", "south-west", "south", "south-east"};
    Point place = {spotted->incident.x, spotted->incident.y};
    buffer_print(out, "at (%d, %d), %d units %s of the player", to_units(place.x), to_units(place.y),
                 distance_apart(place, spotted->player),
                 ways[(bearing_of(spotted->player, place) + ANGLE_45 / 2) / ANGLE_45]);
}

void print_finding_sight(Buffer *out, const FindingProof *proof) {
    const Spotted *spotted = &proof->best.spotted;
    buffer_add_text(out, "At ");
    print_seconds(out, spotted->tic);
    buffer_add_text(out, ", ");
    print_event(out, proof);
    if (spotted->showing == FAULT_SEEN) {
        buffer_print(out, ". Look %s", side_of_screen(spotted->where));
    } else {
        buffer_add_text(out, ". It happens out of plain sight, ");
        print_whereabouts(out, spotted);
    }
    if (spotted->showing == FAULT_SEEN_LATER) {
        buffer_add_text(out, ". From ");
        print_seconds(out, spotted->seen_tic);
        buffer_print(out, " you can see the result, %s", side_of_screen(spotted->where));
    }
    buffer_add_text(out, spotted->sees_plane ? ", where nothing moves." : ".");
}

static const char *name_to_print(const FindingProof *proof, const NamedFile *file, bool with_folders) {
    const MapSource *source = &proof->source;
    bool is_given = file->name == source->file.name || file->name == source->iwad.name;
    for (int32_t i = 0; i < source->patch_count; i++)
        is_given |= file->name == source->patches[i].name;
    const char *slash = strrchr(file->name, '/');
    return is_given && !with_folders && slash ? slash + 1 : file->name;
}

/* Those between the IWAD and the small WAD, after the option if there are any. */
static void print_files(Buffer *out, const FindingProof *proof, const char *option, bool are_wads, bool with_folders) {
    for (int32_t i = 1; i < proof->port.files.count - 1; i++) {
        const NamedFile *file = &proof->port.files.items[i];
        if (file_holds_lumps(file->bytes) != are_wads)
            continue;
        buffer_print(out, "%s ", option);
        print_file_word(out, name_to_print(proof, file, with_folders), "");
        option = "";
    }
}

static bool has_patch_lump(const FindingProof *proof) {
    const Lump *patch = wad_find(proof->source.wad, "DEHACKED");
    return patch && !patch->is_loose && !proof->port.has_own_iwad && !proof->source.is_sample;
}

/* Chocolate Doom takes a WAD's own sprites and flats only by -merge. */
static void print_loading(Buffer *out, const FindingProof *proof, PortName port, const char *name, bool with_folders) {
    bool is_chocolate = port == IN_CHOCOLATE_DOOM;
    buffer_print(out, "%s -iwad ", is_chocolate ? "chocolate-doom" : "dsda-doom");
    print_file_word(out, name_to_print(proof, proof->port.files.items, with_folders), "");
    buffer_add_text(out, is_chocolate ? "" : " -file");
    print_files(out, proof, is_chocolate ? " -merge" : "", true, with_folders);
    buffer_add_text(out, is_chocolate ? " -file " : " ");
    print_file_word(out, name, ".wad");
    buffer_add_text(out, is_chocolate && has_patch_lump(proof) ? " -dehlump" : "");
    print_files(out, proof, " -deh", false, with_folders);
}

void print_finding_command(Buffer *out, const FindingProof *proof, PortName port, const char *name, bool with_folders) {
    print_loading(out, proof, port, name, with_folders);
    buffer_add_text(out, " -playdemo ");
    print_file_word(out, name, ".lmp");
}

static void print_events(Buffer *out, Buffer *text, const FindingProof *proof) {
    const FindingDemo *best = &proof->best;
    buffer_add_text(out, "\nWhat to look for\n\n");
    buffer_add_text(text, buffer_text(&best->deeds));
    print_finding_sight(text, proof);
    if (best->spotted.showing != FAULT_SEEN)
        buffer_add_text(text, "\nTo have a closer look, play from the same start yourself (see below), set it off, and "
                              "walk there with the IDCLIP cheat.");
    if (best->setup.options.no_monsters)
        buffer_add_text(text, "\nThe demo is recorded with -nomonsters. The fault needs no monster, and none of the "
                              "games that were tried with them showed it as well.");
    print_paragraphs(out, "  - ", text);
}

static void print_how_to_play(Buffer *out, Buffer *text, const FindingProof *proof, const char *name) {
    const GameSetup *setup = &proof->best.setup;
    const char *file = name_to_print(proof, &proof->source.file, false);
    if (proof->source.is_sample)
        buffer_add_text(text, "To watch it, run this in the folder that holds the files:");
    else
        buffer_print(text,
                     proof->port.is_unpacked
                         ? "To watch it, unpack %s into the folder that holds these files, and run this there:"
                         : "To watch it, put %s and these files in one folder, and run this there:",
                     file);
    make_printable(text->data, text->size);
    buffer_add_char(out, '\n');
    print_paragraphs(out, "", text);
    for (PortName port = IN_DSDA_DOOM; port <= (PortName)suits_chocolate_doom(proof); port++) {
        buffer_add_text(out, port ? "\nor this:\n\n  " : "\n  ");
        print_finding_command(out, proof, port, name, false);
        buffer_add_char(out, '\n');
    }
    if (!proof->port.has_own_iwad)
        buffer_print(text, "After -iwad, name the game that you have: %s.\n",
                     setup->map.episode ? "doom.wad or freedoom1.wad" : "doom2.wad or freedoom2.wad");
    if (proof->port.has_loose_lumps)
        buffer_add_text(text, "These ports cannot read a PK3, so the commands leave out its loose files, and its own "
                              "textures will be missing.\n");
    if (!suits_chocolate_doom(proof))
        buffer_print(text, "Chocolate Doom cannot play this demo, which is for compatibility level %d.\n",
                     setup->complevel);
    buffer_add_text(text, "To play from the same start yourself:");
    buffer_add_char(out, '\n');
    print_paragraphs(out, "", text);
    buffer_add_text(out, "\n  ");
    print_loading(out, proof, IN_DSDA_DOOM, name, false);
    buffer_print(out, " -complevel %d -skill %d%s -warp ", setup->complevel, setup->skill,
                 setup->options.no_monsters ? " -nomonsters" : "");
    if (setup->map.episode)
        buffer_print(out, "%d ", setup->map.episode);
    buffer_print(out, "%d\n", setup->map.number);
}

static void print_changes(Buffer *out, Buffer *text, const FindingProof *proof) {
    const FindingDemo *best = &proof->best;
    buffer_add_text(out, "\nHow the small WAD differs from your map\n\n");
    buffer_print(text, "The player (thing %d) starts at (%d, %d), and not at (%d, %d).\n", proof->start_entry,
                 best->start.x, best->start.y, proof->old_start.x, proof->old_start.y);
    for (int32_t i = 0; i < best->added.count; i++)
        buffer_print(text, "%s%s%s",
                     !i                          ? "The player picks up "
                     : i < best->added.count - 1 ? ", "
                                                 : " and ",
                     name_in_kit(&best->added.items[i]), i < best->added.count - 1 ? "" : " there.\n");
    buffer_add_text(text, "All else is byte for byte the same, and every thing keeps its number.\n");
    for (int32_t i = 0; i < proof->cautions.count; i++)
        buffer_print(text, "Note that %s.\n", proof->cautions.items[i].message);
    print_paragraphs(out, "  - ", text);
}

void print_finding_notes(Buffer *out, const FindingProof *proof, const char *name) {
    const Brief *brief = &proof->brief;
    const Spotted *spotted = &proof->best.spotted;
    Buffer text = {0};
    buffer_print(out, "%s: %s\n\n", proof->source.map->name.text, buffer_text(&brief->title));
    buffer_add_text(&text, buffer_text(&brief->message));
    print_paragraphs(out, "", &text);
    buffer_print(out, "\nKey: %s\nBug: %s, on tic %d of the demo, at (%d, %d)\nRules: %s\nSkill: %d, %s\n",
                 buffer_text(&brief->key), finding_names[brief->kind], spotted->tic, to_units(spotted->incident.x),
                 to_units(spotted->incident.y), engine_names[brief->engine], brief->skill,
                 skill_titles[brief->skill - 1]);
    print_events(out, &text, proof);
    print_how_to_play(out, &text, proof, name);
    print_changes(out, &text, proof);
    buffer_add_char(out, '\n');
    buffer_add_text(&text, "The small WAD is a copy of the map as it is now, so it will not show a later fix. Doom Bug "
                           "Lab made these files, and saw the fault when it played them back.");
    if (proof->source.is_sample)
        buffer_add_text(&text, " The map is Freedoom's, under its BSD licence: see freedoom.github.io.");
    print_paragraphs(out, "", &text);
    buffer_free(&text);
}
