/* The actions that a state can run, under the names that patches give them. */
#ifndef DEFS_CODE_POINTERS_H
#define DEFS_CODE_POINTERS_H

// clang-format off
#define WEAPON_ACTIONS(X) \
    X(Light0) X(WeaponReady) X(Lower) X(Raise) X(Punch) X(ReFire) X(FirePistol) X(Light1) X(FireShotgun) X(Light2) \
    X(FireShotgun2) X(CheckReload) X(OpenShotgun2) X(LoadShotgun2) X(CloseShotgun2) X(FireCGun) X(GunFlash) \
    X(FireMissile) X(Saw) X(FirePlasma) X(BFGsound) X(FireBFG)

#define THING_ACTIONS(X) \
    X(BFGSpray) X(Explode) X(Pain) X(PlayerScream) X(Fall) X(XScream) X(Look) X(Chase) X(FaceTarget) X(PosAttack) \
    X(Scream) X(SPosAttack) X(VileChase) X(VileStart) X(VileTarget) X(VileAttack) X(StartFire) X(Fire) \
    X(FireCrackle) X(Tracer) X(SkelWhoosh) X(SkelFist) X(SkelMissile) X(FatRaise) X(FatAttack1) X(FatAttack2) \
    X(FatAttack3) X(BossDeath) X(CPosAttack) X(CPosRefire) X(TroopAttack) X(SargAttack) X(HeadAttack) X(BruisAttack) \
    X(SkullAttack) X(Metal) X(SpidRefire) X(BabyMetal) X(BspiAttack) X(Hoof) X(CyberAttack) X(PainAttack) X(PainDie) \
    X(KeenDie) X(BrainPain) X(BrainScream) X(BrainDie) X(BrainAwake) X(BrainSpit) X(SpawnSound) X(SpawnFly) \
    X(BrainExplode)

/* Each of these does nothing at the compatibility levels before its own. */
#define MBF_ACTIONS(X) \
    X(Detonate) X(Mushroom) X(Die) X(Spawn) X(Turn) X(Face) X(Scratch) X(PlaySound) X(RandomJump) X(LineEffect) \
    X(BetaSkullAttack) X(Stop)

#define MBF21_ACTIONS(X) \
    X(SpawnObject) X(MonsterProjectile) X(MonsterBulletAttack) X(MonsterMeleeAttack) X(RadiusDamage) X(NoiseAlert) \
    X(HealChase) X(SeekTracer) X(FindTracer) X(ClearTracer) X(JumpIfHealthBelow) X(JumpIfTargetInSight) \
    X(JumpIfTargetCloser) X(JumpIfTracerInSight) X(JumpIfTracerCloser) X(JumpIfFlagsSet) X(AddFlags) X(RemoveFlags)

/* The first is MBF's, and the rest are MBF21's. */
#define LATER_WEAPON_ACTIONS(X) \
    X(FireOldBFG) X(WeaponProjectile) X(WeaponBulletAttack) X(WeaponMeleeAttack) X(WeaponSound) X(WeaponAlert) \
    X(WeaponJump) X(ConsumeAmmo) X(CheckAmmo) X(RefireTo) X(GunFlashTo)

#define CODE_POINTERS(X) \
    X(NULL) WEAPON_ACTIONS(X) THING_ACTIONS(X) MBF_ACTIONS(X) MBF21_ACTIONS(X) LATER_WEAPON_ACTIONS(X)

#define X(name) A_##name,
typedef enum {
    CODE_POINTERS(X)
    A_MissingState, /* stands in for a state that a patch names but that does not exist */
    CODE_POINTER_COUNT,
    FIRST_THING_ACTION = A_BFGSpray,
    FIRST_MBF_ACTION = A_Detonate,
    FIRST_MBF21_ACTION = A_SpawnObject,
    FIRST_LATER_WEAPON_ACTION = A_FireOldBFG,
} CodePointer;
#undef X
// clang-format on

/* Without the A_. */
extern const char *const code_pointer_names[A_MissingState];

#endif
