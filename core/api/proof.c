/* Proofs of a run's bug. */
#include "api/demo.h"
#include "api/file.h"
#include "api/json.h"
#include "api/run.h"
#include "proof/notes.h"
#include "review/wording.h"

enum { ALL_DONE = 100 };

struct BuglabProof {
    Proof proof;
    bool is_over;
    Error failure;
};

BuglabProof *buglab_proof_open(const BuglabRun *run, const BuglabNamedFile *iwad, BuglabError *error) {
    Error reason = {0};
    NamedFile game = named_file(iwad, "the IWAD");
    if ((is_clip(run) && !fail(&reason, "a clip of a demo has no scene to prove")) || !check_iwad(game, &reason))
        return api_refuse(error, &reason);
    BuglabProof *opened = allocate(1, sizeof *opened);
    if (proof_open(&opened->proof, &run->scene, game, &reason))
        return opened;
    buglab_proof_close(opened);
    return api_refuse(error, &reason);
}

void buglab_proof_close(BuglabProof *proof) {
    if (!proof)
        return;
    proof_close(&proof->proof);
    free(proof);
}

int32_t buglab_proof_search(BuglabProof *proof, int32_t tries) {
    while (!proof->is_over && tries-- > 0) {
        proof->is_over = !proof_step(&proof->proof);
        if (proof->is_over)
            proof_confirm(&proof->proof, &proof->failure);
    }
    return proof->is_over ? ALL_DONE : lesser(proof_progress(&proof->proof), ALL_DONE - 1);
}

static bool finish(BuglabProof *proof, BuglabError *error) {
    buglab_proof_search(proof, INT32_MAX);
    return !proof->failure.message[0] || api_refuse(error, &proof->failure);
}

static BuglabFile *copy_of(const Buffer *content) {
    Buffer copy = {0};
    buffer_append(&copy, content->data, content->size);
    return release_as_file(&copy);
}

BuglabFile *buglab_proof_wad(BuglabProof *proof, BuglabError *error) {
    return finish(proof, error) ? copy_of(&proof->proof.wad) : NULL;
}

BuglabFile *buglab_proof_demo(BuglabProof *proof, BuglabError *error) {
    return finish(proof, error) ? copy_of(&proof->proof.demo) : NULL;
}

static void describe_command(Buffer *out, const char *port, const char *name) {
    Buffer command = {0};
    print_port_command(&command, port, name);
    json_print(out, "%s", buffer_text(&command));
    buffer_free(&command);
}

char *buglab_proof_describe(BuglabProof *proof, const char *name, BuglabError *error) {
    if (!finish(proof, error))
        return NULL;
    const Proof *made = &proof->proof;
    Buffer out = {0}, sight = {0}, text = {0};
    print_what_to_see(&sight, made);
    print_proof_notes(&text, made, name);
    json_print(&out, "{kind:%s tic:%d complevel:%d sight:%s text:%s commands:[", bug_kind_names[made->layout.goal.kind],
               made->sighting.tic, made->challenge.setup.complevel, buffer_text(&sight), buffer_text(&text));
    describe_command(&out, "dsda-doom", name);
    if (plays_in_vanilla(made))
        describe_command(&out, "chocolate-doom", name);
    json_print(&out, "]}");
    buffer_free(&sight);
    buffer_free(&text);
    return buffer_release(&out);
}
