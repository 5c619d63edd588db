#include "proof/notes.h"

#include "base/printable.h"
#include "defs/type_names.h"
#include "proof/prose.h"
#include "review/wording.h"

/* %t is the thing, %p the plane, and %w where it is on the screen. */
static const char *pattern_of(const Proof *proof) {
    const Goal *goal = &proof->layout.goal;
    switch (goal->kind) {
    case INCIDENT_FIREBALL:
        return "a monster's shot comes out of the solid wall %w";
    case INCIDENT_BARRIER:
        return "the attack ends in a puff of smoke in mid-air, %w, where there is no wall";
    case INCIDENT_LOST_WALL:
        return "the shot goes through the wall %w, and leaves no puff on it";
    case INCIDENT_BLOCKED:
        return "the %p should move, but the stuck %t %w holds it still";
    case INCIDENT_REMOTE_CRUSH:
        return "the %t %w is crushed by a moving %p that does not touch it";
    case INCIDENT_SNAP:
        if (proof->sighting.where.was_hidden)
            return "the %t jumps into view %w, though nothing moves it";
        return goal->to > goal->from ? "the %t %w jumps up, though nothing lifts it"
                                     : "the %t %w jumps down in an instant, though nothing pulls it";
    case INCIDENT_LEFT_HANGING:
        if ((goal->to > goal->from) == (plane_of(goal) == PLANE_FLOOR))
            return "the %p swallows the %t %w, which it should carry along";
        return "the %p moves away and leaves behind the %t %w";
    default:
        return "the %t %w jumps between two heights as the imp comes and goes";
    }
}

void print_what_to_see(Buffer *out, const Proof *proof) {
    buffer_add_text(out, "At ");
    print_seconds(out, proof->sighting.tic);
    buffer_add_text(out, ", ");
    for (const char *letter = pattern_of(proof); *letter; letter++) {
        if (*letter != '%')
            buffer_add_char(out, *letter);
        else if (*++letter == 't')
            print_name_as_words(out, type_of(proof->rehearsal.start, &proof->rehearsal.bug.subject)->name);
        else if (*letter == 'p')
            buffer_add_text(out, plane_of(&proof->layout.goal) == PLANE_CEILING ? "ceiling" : "floor");
        else
            buffer_add_text(out, side_of_screen(proof->sighting.where));
    }
    buffer_add_char(out, '.');
}

static void print_start_of_command(Buffer *out, const char *port, const char *name) {
    buffer_print(out, "%s -iwad freedoom2.wad -file ", port);
    print_file_word(out, name, ".wad");
}

void print_port_command(Buffer *out, const char *port, const char *name) {
    print_start_of_command(out, port, name);
    buffer_add_text(out, " -playdemo ");
    print_file_word(out, name, ".lmp");
}

static void print_how_to_play(Buffer *out, Buffer *text, const Proof *proof, const char *name) {
    const GameSetup *setup = &proof->challenge.setup;
    buffer_add_text(out, "\nTo watch it, run this in the folder that holds the files:\n\n  ");
    print_port_command(out, "dsda-doom", name);
    if (plays_in_vanilla(proof)) {
        buffer_add_text(out, "\n\nor this:\n\n  ");
        print_port_command(out, "chocolate-doom", name);
    }
    buffer_add_text(out, "\n\n");
    buffer_add_text(text, "If you have Doom II, doom2.wad can take the place of freedoom2.wad.");
    if (!plays_in_vanilla(proof))
        buffer_print(text, " Chocolate Doom cannot play this demo, which is for compatibility level %d.",
                     setup->complevel);
    print_paragraphs(out, "", text);
    buffer_add_text(out, "To play the map yourself:\n\n  ");
    print_start_of_command(out, "dsda-doom", name);
    buffer_print(out, " -complevel %d -skill %d%s -warp 1\n", setup->complevel, setup->skill,
                 setup->fast ? " -fast" : "");
}

static void print_events(Buffer *out, Buffer *text, const Proof *proof) {
    buffer_add_text(out, "\nWhat to look for\n\n");
    buffer_add_text(text, buffer_text(&proof->layout.actions));
    print_what_to_see(text, proof);
    if (proof->sighting.contrast_tic) {
        bool is_barrier = proof->layout.goal.kind == INCIDENT_BARRIER;
        buffer_add_text(text, is_barrier ? "\nThe player walks through the barrier and fires again. By "
                                         : "\nThe player shoots what is stuck. By ");
        print_seconds(text, proof->sighting.contrast_tic);
        buffer_add_text(text, is_barrier                                       ? " the imp is dead."
                              : plane_of(&proof->layout.goal) == PLANE_CEILING ? " the ceiling is moving."
                                                                               : " the floor is moving.");
    }
    print_paragraphs(out, "  - ", text);
}

void print_proof_notes(Buffer *out, const Proof *proof, const char *name) {
    const Scene *scene = proof->rehearsal.scene;
    Buffer text = {0};
    buffer_print(&text, "%.*s", scene->title.size, scene->title.text);
    make_printable(text.data, text.size);
    buffer_print(out,
                 "%s\n\nBug: %s, on tic %d of the demo\nRules: ", text.size ? text.data : "A proof from Doom Bug Lab",
                 bug_kind_names[proof->layout.goal.kind], proof->sighting.tic);
    buffer_clear(&text);
    rules_print(out, scene->settings.rules);
    buffer_add_char(out, '\n');
    print_events(out, &text, proof);
    print_how_to_play(out, &text, proof, name);
    buffer_add_text(out, "\nHow the map differs from the scene\n\n");
    buffer_print(&text, "%sThe REJECT table keeps %s from seeing the player.", buffer_text(&proof->layout.changes),
                 proof->layout.sighted_sector == NONE ? "monsters" : "monsters in other sectors");
    print_paragraphs(out, "  - ", &text);
    buffer_add_char(out, '\n');
    buffer_add_text(&text,
                    "Do not rebuild the map's nodes: its BLOCKMAP and REJECT are part of the proof. Doom Bug Lab "
                    "made these files, and saw the bug when it played them back.");
    print_paragraphs(out, "", &text);
    buffer_free(&text);
}
