#include "proof/finding/finding_proof.h"

#include "game/demo_writer.h"
#include "game/playback.h"
#include "map/load.h"
#include "proof/finding/ground.h"

enum { PAUSE = 3 * TICS_PER_SECOND / 2, SHORT_PAUSE = 12 };
enum { MOST_STARTS = 40, ENOUGH_SHOWN = 5, MOST_TOURS = 3 };
/* A demo that shows more beats one on better terms, and that beats one that is shorter or less painful. */
enum { FOR_SHOWING = 1000000, FOR_TERMS = 50000, FOR_EACH_WOUND = 20, FOR_HIDDEN_START = 2000 };

/* The nearest to real play first. Without a pause, the fault comes before a monster can wake. */
static const Terms all_terms[] = {
    {UNGUARDED, true, PAUSE},    {ARMOURED, true, PAUSE}, {UNGUARDED, false, PAUSE}, {ARMOURED, true, SHORT_PAUSE},
    {INVULNERABLE, true, PAUSE}, {UNGUARDED, true, 0},    {INVULNERABLE, true, 0},   {INVULNERABLE, false, PAUSE},
};

static bool number_map(const WadMap *map, MapNumber *number, Error *error) {
    const char *name = map->name.text;
    *number = map_is_episodic(map->name) ? (MapNumber){name[1] - '0', name[3] - '0'}
                                         : (MapNumber){0, map_number_of(map->name)};
    return number->number || fail(error, "a demo can name only maps such as MAP01 and E1M1, and this one is %s", name);
}

static bool check_load(const MapSource *source, Error *error) {
    Level level;
    LoadReport report;
    if (!level_load(&level, source->wad, source->map, &(LoadOptions){.lenient = true}, &report, error))
        return false;
    level_free(&level);
    return !load_noted(&report, NOTE_NODES_BUILT) ||
           fail(error, "a port cannot play the map until its nodes are built: build them, and check it again");
}

bool check_game(const MapSource *source, Error *error) {
    if (!source->iwad.name)
        return true;
    GameFiles files;
    bool is_episodic = map_is_episodic(source->map->name);
    bool fits = game_files_open(&files, &source->iwad, 1, &(Warnings){0}, error) &&
                (is_episodic == (files.edition != EDITION_DOOM_2) ||
                 fail(error, "%s: %s is a map for %s, and this is neither", source->iwad.name, source->map->name.text,
                      is_episodic ? "Doom or Freedoom 1" : "Doom II or Freedoom 2"));
    game_files_free(&files);
    return fits;
}

static bool open_files(FindingProof *proof, Error *error) {
    const MapSource *source = &proof->source;
    write_small_wad(&proof->first_wad, source, wad_map_lump(source->wad, source->map, LUMP_THINGS)->bytes);
    if (!port_files_open(&proof->port, source, error))
        return false;
    LIST_PUSH(proof->port.files, (NamedFile){"the proof's map", buffer_bytes(&proof->first_wad)});
    return game_files_open(&proof->files, proof->port.files.items, proof->port.files.count, &(Warnings){0}, error);
}

/* Each take loads the level afresh, so only this lump need change between them. */
static void use_things(FindingProof *proof, Bytes things) {
    Wad *wad = &proof->files.wad;
    const Lump *lump = wad_map_lump(wad, &wad->maps.items[wad->maps.count - 1], LUMP_THINGS);
    wad->lumps.items[lump - wad->lumps.items].bytes = things;
}

static GameSetup setup_on(const FindingProof *proof, const Terms *terms) {
    GameSetup setup = proof->setup;
    setup.options.no_monsters = !terms->has_monsters;
    return setup;
}

/* On the map as it is. */
static bool survey(FindingProof *proof, Error *error) {
    Take take;
    GameSetup setup = setup_on(proof, &all_terms[proof->terms]);
    use_things(proof, wad_map_lump(proof->source.wad, proof->source.map, LUMP_THINGS)->bytes);
    bool is_open = take_open(&take, &proof->files, &setup, &proof->brief, error);
    proof->next = proof->shown = proof->tours = proof->starts.count = 0;
    if (is_open) {
        proof->cautions = take.warnings;
        proof->start_entry = world_in(&take)->game->starts[0];
        proof->old_start = world_in(&take)->level->things.items[proof->start_entry];
        list_starts(&proof->starts, &take);
        proof->has_any_start |= proof->starts.count > 0;
        list_needs(&proof->needs, &proof->brief, world_in(&take));
    }
    take_close(&take);
    return is_open;
}

bool finding_proof_open(FindingProof *proof, Check *check, int32_t finding, const MapSource *source, Error *error) {
    memset(proof, 0, sizeof *proof);
    proof->source = *source;
    MapNumber map;
    if (!brief_open(&proof->brief, check, finding, error) || !number_map(source->map, &map, error) ||
        !check_load(source, error) || !open_files(proof, error))
        return false;
    proof->setup = usual_setup(engine_rules[proof->brief.engine], proof->brief.skill, map);
    if (proof->brief.engine == ENGINE_VANILLA) /* its demos leave the version to the IWAD */
        proof->setup.complevel = 0;
    return survey(proof, error);
}

static int32_t score_for(Showing showing, int32_t terms) {
    return (int32_t)showing * FOR_SHOWING + (COUNT_OF(all_terms) - terms) * FOR_TERMS;
}

static int32_t score_of(const Take *take, int32_t terms) {
    const Spotted *spotted = &take->spotter.spotted;
    const Player *player = &world_in(take)->state.players[0];
    int32_t blemishes = take->inputs.count + spotted->where.depth + spotted->where.was_hidden * FOR_HIDDEN_START +
                        FOR_EACH_WOUND * greater(world_in(take)->defs->types[TYPE_PLAYER].health - player->health, 0);
    return take->is_over || !spotted->showing ? 0
                                              : score_for(spotted->showing, terms) - lesser(blemishes, FOR_TERMS - 1);
}

static void free_demo(FindingDemo *demo) {
    free(demo->added.items);
    buffer_free(&demo->things);
    buffer_free(&demo->demo);
    buffer_free(&demo->deeds);
    buffer_free(&demo->wad);
}

/* Keeps the demo if it is the best so far. */
static Showing try_play(FindingProof *proof, const Stance *stance, bool goes_to_look) {
    const Terms *terms = &all_terms[proof->terms];
    Angle facing = bearing_of(stance->place, stance->aim) + ANGLE_45 / 2;
    FindingDemo demo = {.setup = setup_on(proof, terms),
                        .start = {(int16_t)to_units(stance->place.x), (int16_t)to_units(stance->place.y),
                                  (int16_t)(facing / ANGLE_45 * 45), .type = FIRST_PLAYER_START}};
    add_kit(&demo.added, demo.start, proof->needs.items[stance->recipe], terms->guard);
    write_things(&demo.things, &proof->source, proof->start_entry, demo.start, &demo.added);
    use_things(proof, buffer_bytes(&demo.things));
    Take take;
    if (take_open(&take, &proof->files, &demo.setup, &proof->brief, &(Error){0})) {
        perform(&take, &(Play){*stance, terms->pause, demo.added.count > 0, goes_to_look});
        demo.score = score_of(&take, proof->terms);
        demo.spotted = take.spotter.spotted;
        proof->was_thing_lost |= take.spotter.subject != NONE && !thing_exists(world_in(&take), take.spotter.subject);
    }
    Showing showing = demo.score ? demo.spotted.showing : FAULT_ABSENT;
    if (demo.score > proof->best.score) {
        demo.setup = take.game.setup;
        demo_write(&demo.demo, &demo.setup, take.inputs.items, take.inputs.count);
        buffer_add_text(&demo.deeds, buffer_text(&take.deeds));
        FindingDemo beaten = proof->best;
        proof->best = demo;
        demo = beaten;
    }
    take_close(&take);
    free_demo(&demo);
    return showing;
}

/* Terms are given up only to show more of the fault. */
static bool take_next_terms(FindingProof *proof) {
    while (++proof->terms < COUNT_OF(all_terms) && proof->best.spotted.showing != FAULT_SEEN)
        if ((all_terms[proof->terms].has_monsters || !proof->brief.needs_monsters) && survey(proof, &(Error){0}))
            return true;
    proof->terms = COUNT_OF(all_terms);
    return false;
}

bool finding_proof_step(FindingProof *proof) {
    if (proof->terms == COUNT_OF(all_terms))
        return false;
    if (proof->next == lesser(proof->starts.count, MOST_STARTS) || proof->shown == ENOUGH_SHOWN)
        return take_next_terms(proof);
    const Stance *start = &proof->starts.items[proof->next++];
    Showing showing = try_play(proof, start, false);
    proof->shown += showing != FAULT_ABSENT;
    if (showing == FAULT_UNSEEN && proof->best.spotted.showing == FAULT_UNSEEN && proof->tours++ < MOST_TOURS)
        try_play(proof, start, true);
    return true;
}

int32_t finding_proof_progress(const FindingProof *proof) {
    return lesser(100 * (proof->terms * MOST_STARTS + proof->next) / (COUNT_OF(all_terms) * MOST_STARTS), 100);
}

static Spotted watch_again(FindingProof *proof) {
    Playback *playback = allocate(1, sizeof *playback);
    Spotter spotter = {0};
    Error error = {0};
    NamedFile demo = {"the proof's demo", buffer_bytes(&proof->best.demo)};
    proof->port.files.items[proof->port.files.count - 1].bytes = buffer_bytes(&proof->best.wad);
    bool goes_on = playback_open(playback, demo, proof->port.files.items, proof->port.files.count, 0, &error);
    if (goes_on)
        spotter_open(&spotter, &proof->brief, playback->game.played->world);
    while (goes_on && playback_step(playback, &error) && !playback->has_ended)
        if ((goes_on = playback->has_played && !level_is_over(world_of(&playback->game))))
            spotter_look(&spotter, world_of(&playback->game));
    Spotted spotted = goes_on && !error.message[0] ? spotter.spotted : (Spotted){0};
    spotter_close(&spotter);
    playback_close(playback);
    free(playback);
    return spotted;
}

static const char *why_none(const FindingProof *proof) {
    const Brief *brief = &proof->brief;
    const Recipe *recipe = brief->recipes.items;
    if (brief->kind == FINDING_STUCK)
        return "the player found no place from which to wake the monster and see it stay put";
    if (brief->goal.kind == INCIDENT_FIREBALL)
        return "no monster's shot crossed a wall in the games that were tried";
    if (!proof->has_any_start)
        return "the player has no room to start anywhere near what sets it off";
    if (is_about_bullets(brief->goal.kind))
        return "no shot that was tried showed it: it leaves no puff, is too far off to see, or needs a finer aim";
    if (brief->goal.kind == INCIDENT_FLICKER)
        return "the player did not manage to step into the thing while the sector moved";
    if (recipe->awaits_arrival)
        return "something has to arrive at the spot first, and it did not in the games that were tried";
    if (recipe->first_lines.count)
        return "two lines have to be set off in turn, and the player found no way to do that";
    if (recipe->victims.count)
        return "something has to be killed first, and the player found no way to do that";
    if (brief->needs_monsters)
        return "the monster moved away, or the player could not set it off, in the games that were tried";
    return proof->was_thing_lost ? "the thing was picked up or destroyed first in the games that were tried"
                                 : "the player could not set it off in the games that were tried";
}

bool finding_proof_confirm(FindingProof *proof, Error *error) {
    FindingDemo *best = &proof->best;
    if (!best->score)
        return fail(error, "%s", why_none(proof));
    write_small_wad(&best->wad, &proof->source, buffer_bytes(&best->things));
    Spotted again = watch_again(proof);
    return (again.showing == best->spotted.showing && again.tic == best->spotted.tic) ||
           fail(error, "the demo that was found does not show the fault when it is played back");
}

void finding_proof_close(FindingProof *proof) {
    brief_free(&proof->brief);
    game_files_free(&proof->files);
    port_files_free(&proof->port);
    buffer_free(&proof->first_wad);
    free(proof->starts.items);
    free(proof->needs.items);
    free_demo(&proof->best);
}
