#include "proof/proof.h"

#include "game/demo_writer.h"

enum { MOST_ADDED_SHAPES = MAX_CUES + 5 };

bool check_iwad(NamedFile iwad, Error *error) {
    GameFiles files;
    bool fits = game_files_open(&files, &iwad, 1, &(Warnings){0}, error) &&
                (files.edition == EDITION_DOOM_2 ||
                 fail(error, "%s: a proof is a map for Doom II or Freedoom 2, and this is neither", iwad.name));
    game_files_free(&files);
    return fits;
}

static bool check_scene(const Scene *scene, Error *error) {
    if (scene->map.text[0])
        return fail(error, "it takes place in a map of a WAD: cut the spot out as a scene of its own first");
    if (!scene_has_room(scene, MOST_ADDED_SHAPES))
        return fail(error, "it has too many shapes for a gallery to be added");
    return complevel_of_rules(scene->settings.rules) ||
           fail(error, "no port that plays demos has these rules: choose vanilla, boom, mbf or mbf21");
}

bool proof_open(Proof *proof, const Scene *scene, NamedFile iwad, Error *error) {
    *proof = (Proof){0};
    if (!check_scene(scene, error) || !rehearse(&proof->rehearsal, scene, error))
        return false;
    GameSetup setup = usual_setup(scene->settings.rules, scene->settings.skill, (MapNumber){.number = 1});
    setup.fast = scene->settings.fast;
    proof->challenge = (Challenge){.iwad = iwad, .setup = setup};
    IncidentKind kind = proof->rehearsal.goal.kind;
    proof->arranger = kind == INCIDENT_FIREBALL ? &fireball_arranger
                      : is_about_bullets(kind)  ? &bullet_arranger
                                                : &plane_arranger;
    return proof->arranger != &plane_arranger || cues_find(&proof->cues, &proof->rehearsal, error);
}

static void swap_buffers(Buffer *a, Buffer *b) {
    Buffer kept = *a;
    *a = *b;
    *b = kept;
}

bool proof_step(Proof *proof) {
    const Arranger *arranger = proof->arranger;
    if (proof->next == arranger->count || (proof->sighting.score && proof->next % arranger->per_rank == 0))
        return false;
    Layout layout;
    Buffer wad = {0}, demo = {0};
    Sighting sighting = {0};
    layout_open(&layout, &proof->rehearsal, &proof->cues);
    if (arranger->arrange(&layout, proof->next++) && layout_write(&wad, &layout, &proof->obstacle)) {
        Challenge challenge = {proof->challenge.iwad, buffer_bytes(&wad), proof->challenge.setup, layout.goal};
        sighting = search_for_demo(&demo, &challenge, &layout.routine);
        proof->has_built_any = true;
    }
    if (sighting.score > proof->sighting.score) {
        layout_close(&proof->layout);
        proof->layout = layout;
        proof->sighting = sighting;
        swap_buffers(&proof->wad, &wad);
        swap_buffers(&proof->demo, &demo);
    } else {
        layout_close(&layout);
    }
    buffer_free(&wad);
    buffer_free(&demo);
    return true;
}

int32_t proof_progress(const Proof *proof) {
    int32_t per_rank = proof->arranger->per_rank;
    int32_t last = proof->sighting.score ? (proof->next + per_rank - 1) / per_rank * per_rank : proof->arranger->count;
    return 100 * proof->next / last;
}

static bool explain_failure(const Proof *proof, Error *error) {
    const Rehearsal *rehearsal = &proof->rehearsal;
    if (!proof->has_built_any && proof->obstacle.message[0])
        return fail(error, "its map cannot be made playable: %s", proof->obstacle.message);
    if (!proof->has_built_any && rehearsal->goal.kind == INCIDENT_FIREBALL)
        return fail(error, "no monster of the map could fire this projectile");
    if (rehearsal->goal.kind == INCIDENT_FLICKER && rehearsal->bug.subject.flags & THING_SOLID)
        return fail(error, "it needs one solid thing to arrive inside another, and nothing in the game can walk there");
    return fail(error, "no play was found in which the bug happens in plain sight");
}

bool proof_confirm(Proof *proof, Error *error) {
    if (!proof->sighting.score)
        return explain_failure(proof, error);
    proof->challenge.wad = buffer_bytes(&proof->wad);
    proof->challenge.goal = proof->layout.goal;
    proof->sighting = watch_demo(buffer_bytes(&proof->demo), &proof->challenge);
    return proof->sighting.score || fail(error, "the demo that was found does not show the bug when it is played back");
}

void proof_close(Proof *proof) {
    layout_close(&proof->layout);
    cues_free(&proof->cues);
    rehearsal_close(&proof->rehearsal);
    buffer_free(&proof->wad);
    buffer_free(&proof->demo);
}
