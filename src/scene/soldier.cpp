#include "scene/soldier.h"

#include "scene/asset_names.h"
#include "sim/weapon_handling.h"

namespace oiw::scene {
namespace {

// A clip with less weight than this cannot be seen, and is not sampled.
constexpr float faintest = 0.01F;

float phaseAfter(float seconds, const anim::Clip& clip) {
    return seconds / glm::max(clip.seconds(), 1e-3F);
}

// For each stance and gait the still clip and four moving ones, and the sprint.
using Locomotion = std::array<anim::WeightedClip, 3 * 2 * 5 + 1>;

Locomotion locomotionOf(const BodyMotion& motion, const Repertoire<anim::Clip>& all) {
    Locomotion clips;
    size_t count = 0;
    const auto add = [&](const anim::Clip& clip, float phase, float weight) {
        clips[count++] = {&clip, phase, weight < faintest ? 0 : weight};
    };
    const Vec4 directions = motion.directions();
    const float moving = smooth(motion.moving);
    for (int stance = 0; stance < 3; ++stance) {
        for (const bool aimed : {false, true}) {
            const auto& gait = all.stances[stance].gaits[aimed ? 1 : 0];
            const float weight =
                motion.stances[stance] * (aimed ? motion.aim : 1 - motion.aim) * (1 - motion.sprint);
            add(gait.still, motion.breathPhase, weight * (1 - moving));
            for (int way = 0; way < 4; ++way)
                add(gait.moving[way], motion.walkPhase, weight * moving * directions[way]);
        }
    }
    add(all.sprint, motion.walkPhase, motion.sprint);
    return clips;
}

// `clipOf` takes a stance's number.
void layByStance(anim::Pose& pose, const BodyMotion& motion, const auto& clipOf, float seconds,
                 float weight) {
    std::array<anim::WeightedClip, 3> clips;
    for (int i = 0; i < 3; ++i) {
        const anim::Clip* played = clipOf(i);
        clips[i] = {played, phaseAfter(seconds, *played),
                    motion.stances[i] < faintest ? 0 : motion.stances[i]};
    }
    pose.mix(clips, weight);
}

}  // namespace

void BodyMotion::advance(const sim::PlayerView& player, const assets::Weapon& gun, float seconds) {
    Vec3 stance{0};
    stance[static_cast<int>(player.stance)] = 1;
    if (!known || (player.alive && player.epoch != epoch)) {
        // Players breathe and step out of time with one another.
        const float offset = glm::fract(static_cast<float>(player.slot) * 0.381F);
        *this = {.known = true,
                 .shots = player.shots,
                 .view = player.view,
                 .stances = stance,
                 .walkPhase = offset,
                 .breathPhase = offset,
                 .sinceDeath = player.alive ? 0 : longAgo,
                 .wayToFall = static_cast<size_t>(player.slot + player.score.deaths)};
    }
    epoch = player.epoch;
    alive = player.alive;
    team = player.team;
    weapon = player.weapon;
    origin = player.origin;
    grounded = player.onGround;
    sinceShot = static_cast<int8_t>(player.shots - shots) > 0 ? 0 : sinceShot + seconds;
    shots = player.shots;
    if (!alive) {
        sinceDeath += seconds;
        return;
    }

    view = player.view;
    ease(stances, stance, player.stance == sim::Stance::Prone || stances.z > 0.1F ? 0.14F : 0.07F, seconds);
    const Vec2 velocity{toAxes({.yaw = view.yaw}).toLocal(player.velocity)};
    speed = glm::length(velocity);
    constexpr float slowestWalk = 6;
    if (speed > slowestWalk) ease(heading, velocity / speed, 0.08F, seconds);
    fade(moving, speed > slowestWalk, 0.16F, seconds);
    fade(sprint, player.sprinting, 0.2F, seconds);
    aim = player.aim;
    breathPhase = glm::fract(breathPhase + seconds / 3);

    // A moment off the ground, as on a stair, is no jump.
    constexpr float shortestFlight = 0.2F;
    sinceLanding += seconds;
    if (player.onGround && airborne == 1 && sinceTakeOff > shortestFlight) sinceLanding = 0;
    sinceTakeOff = airborne == 0 ? 0 : sinceTakeOff + seconds;
    fade(airborne, !player.onGround, 0.12F, seconds);

    const bool reloads = player.weaponPhase == sim::WeaponPhase::Reloading ||
                         player.weaponPhase == sim::WeaponPhase::ReloadingEmpty;
    if (reloading == 0) reloadPhase = 0;
    if (reloads) reloadPhase += seconds / toSeconds(glm::max(sim::phaseLengthMs(player.weaponPhase, gun), 1));
    fade(reloading, reloads, 0.15F, seconds);
}

Vec4 BodyMotion::directions() const {
    const Vec4 shares = glm::max(Vec4{heading.x + 1e-3F, -heading.x, heading.y, -heading.y}, 0.0F);
    return shares / (shares.x + shares.y + shares.z + shares.w);
}

Soldier::Soldier(const assets::Library& library, const names::Outfit& outfit,
                 const std::array<anim::PlayerScript, 2>& scripts, render::Renderer& renderer)
    : figure_{library, familyWith(library, outfit.body, names::standing),
              std::array<Figure::Part, 2>{{{outfit.body}, {outfit.head}}}, renderer},
      script_{scripts.at(static_cast<size_t>(figure_.family()))},
      gunTag_{figure_.rig().findBone(names::gunOnBody)},
      hips_{figure_.rig().findBone(names::hips)},
      aimBones_{anim::findAimBones(figure_.rig())} {}

const Soldier::Clips& Soldier::clipsFor(const assets::Weapon& weapon) {
    const auto [entry, isNew] = clips_.try_emplace({weapon.weaponClass, weapon.playerAnimationType});
    if (isNew) {
        entry->second = Director{script_, weapon}.repertoire<anim::Clip>(
            [&](std::string_view name) { return figure_.clip(name); });
    }
    return entry->second;
}

void Soldier::stride(BodyMotion& motion, const assets::Weapon& weapon, float seconds) {
    float inches = 0;
    float weight = 0;
    for (const anim::WeightedClip& entry : locomotionOf(motion, clipsFor(weapon))) {
        if (entry.clip->stride() < 1) continue;
        inches += entry.clip->stride() * entry.weight;
        weight += entry.weight;
    }
    if (motion.alive && weight > 0)
        motion.walkPhase = glm::fract(motion.walkPhase + motion.speed * seconds * weight / inches);
}

void Soldier::animateLiving(const BodyMotion& motion, const Clips& clips) {
    anim::Pose& pose = figure_.pose();
    pose.mix(locomotionOf(motion, clips));
    const float standing = motion.stances.x;
    if (const float landed = phaseAfter(motion.sinceLanding, clips.landing); landed < 1)
        pose.play(clips.landing, landed, standing * (1 - 0.6F * motion.moving) * smooth(3 - 3 * landed));
    const auto jump = [&](const anim::Clip& clip, float weight) {
        return anim::WeightedClip{&clip, phaseAfter(motion.sinceTakeOff, clip), weight};
    };
    const float running = motion.moving * motion.directions().x;
    pose.mix(std::array{jump(clips.standingJump, 1 - running), jump(clips.runningJump, running)},
             smooth(motion.airborne) * standing);

    const auto fire = [&](int stance) {
        return &clips.stances[stance].gaits[motion.aim > 0.5F ? 1 : 0].fire;
    };
    layByStance(pose, motion, fire, motion.sinceShot, smooth(2 - motion.sinceShot * 10));
    const auto reload = [&](int stance) { return &clips.stances[stance].reload; };
    layByStance(pose, motion, reload, motion.reloadPhase * reload(0)->seconds(), smooth(motion.reloading));
}

Soldier::Drawn Soldier::draw(const BodyMotion& motion, const assets::Weapon& weapon,
                             const render::ModelInstance& instance, std::vector<Transform>& bones,
                             std::vector<render::ModelInstance>& models) {
    const Clips& clips = clipsFor(weapon);
    anim::Pose& pose = figure_.pose();
    pose.reset();
    const float dead = motion.alive ? 0 : smooth(motion.sinceDeath / 0.18F);
    // A fall may leave the weapon to the pose beneath it.
    if (dead == 1) pose.play(clips.stances[0].gaits[0].still, 0);
    if (dead < 1) {
        animateLiving(motion, clips);
        const float upright = (1 - motion.stances.z) * (1 - motion.sprint) * (1 - dead);
        pose.turn(aimBones_, {.pitch = glm::clamp(motion.view.pitch, -70.0F, 70.0F) * upright});
    }
    constexpr float runningSpeed = 150;
    const auto death = [&](int stance) {
        const auto& deaths = clips.stances[stance].deaths;
        const bool runs = stance == 0 && motion.speed * motion.heading.x > runningSpeed;
        return runs ? &clips.runningDeath : &deaths[motion.wayToFall % deaths.size()];
    };
    layByStance(pose, motion, death, motion.sinceDeath, dead);
    figure_.emit(instance, bones, models);
    return {instance.placement * figure_.where(gunTag_),
            instance.placement.apply(figure_.where(hips_).origin)};
}

}  // namespace oiw::scene
