#include "defs/arguments.h"

static const struct {
    int32_t count, defaults[ARGUMENT_COUNT];
} signatures[CODE_POINTER_COUNT] = {
    [A_SpawnObject] = {8, {0}},
    [A_MonsterProjectile] = {5, {0}},
    [A_MonsterBulletAttack] = {5, {0, 0, 1, 3, 5}},
    [A_MonsterMeleeAttack] = {4, {3, 8}},
    [A_RadiusDamage] = {2, {0}},
    [A_HealChase] = {2, {0}},
    [A_SeekTracer] = {2, {0}},
    [A_FindTracer] = {2, {0, 10}},
    [A_JumpIfHealthBelow] = {2, {0}},
    [A_JumpIfTargetInSight] = {2, {0}},
    [A_JumpIfTargetCloser] = {2, {0}},
    [A_JumpIfTracerInSight] = {2, {0}},
    [A_JumpIfTracerCloser] = {2, {0}},
    [A_JumpIfFlagsSet] = {3, {0}},
    [A_AddFlags] = {2, {0}},
    [A_RemoveFlags] = {2, {0}},
    [A_WeaponProjectile] = {5, {0}},
    [A_WeaponBulletAttack] = {5, {0, 0, 1, 5, 3}},
    [A_WeaponMeleeAttack] = {5, {2, 10, UNIT}},
    [A_WeaponSound] = {2, {0}},
    [A_WeaponJump] = {2, {0}},
    [A_ConsumeAmmo] = {1, {0}},
    [A_CheckAmmo] = {2, {0}},
    [A_RefireTo] = {2, {0}},
    [A_GunFlashTo] = {2, {0}},
};

/* From a patch's number to one more than our index, or to 0 for no type. */
static void renumber_type(EditedDefs *edited, int32_t *number) {
    *number = edited_type(edited, sub(*number, 1)) + 1;
}

static bool settle(EditedDefs *edited, int32_t number, Error *error) {
    State *state = &edited->states.items[number];
    CodePointer action = state->action;
    if (action == A_Spawn)
        renumber_type(edited, &state->misc[0]);
    if (!state->arguments && !signatures[action].count)
        return true;
    Arguments *arguments = edited_arguments(edited, state);
    for (int i = 0; i < ARGUMENT_COUNT; i++) {
        if (i >= signatures[action].count && arguments->values[i])
            return fail(error, "the patch gives frame %d an Args%d, but its action (%s) takes %d, and the engine stops",
                        number, i + 1, code_pointer_names[action], signatures[action].count);
        if (!(arguments->given >> i & 1))
            arguments->values[i] = signatures[action].defaults[i];
    }
    if (action == A_SpawnObject || action == A_MonsterProjectile || action == A_WeaponProjectile)
        renumber_type(edited, &arguments->values[0]);
    return true;
}

bool settle_arguments(EditedDefs *edited, Error *error) {
    for (int32_t number = 0; number < edited->states.count; number++)
        if (!settle(edited, number, error))
            return false;
    return true;
}
