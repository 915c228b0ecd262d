#include "sim/mantle.h"

#include "anim/clip.h"
#include "assets/library.h"
#include "sim/asset_names.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

constexpr float ledgeDepth = 16;
constexpr float lowestLedge = 18;
constexpr float vaultLength = 31;
constexpr float vaultDrop = 18;

MantlePath pathOf(const assets::Animation* animation) {
    MantlePath path;
    const auto travelled = [&](float phase) {
        if (animation == nullptr) return Vec2{0};
        const Vec3 origin =
            anim::rootMotion(*animation, phase * static_cast<float>(animation->lastFrame)).origin;
        return Vec2{origin.x, origin.z};
    };
    const Vec2 whole = travelled(1);
    for (size_t index = 0; index < path.shares.size(); ++index) {
        const float phase = static_cast<float>(index) / (path.shares.size() - 1);
        const bool moves = glm::abs(whole.x) >= 1 && glm::abs(whole.y) >= 1;
        path.shares[index] = moves ? glm::clamp(travelled(phase) / whole, 0.0F, 1.0F) : Vec2{phase};
    }
    if (animation != nullptr) path.lengthMs = toMs(std::clamp(animation->seconds(), 0.1F, 5.0F));
    return path;
}

// The way down that goes with a way up.
size_t vaultAfter(size_t path) {
    return upwardMantles + (path < 2 ? 0 : path < 5 ? 1 : 2);
}

// The face of a mantle volume that the player is turned to.
std::optional<collision::Trace> findMantleFace(const Turn& turn) {
    constexpr collision::Hull pole{0.1F, 70};
    namespace flags = assets::surface_flags;
    const Vec3 origin = turn.state.origin;
    const Vec3 forward = flatForward(turn.state.view.yaw);
    const float inner = hullOf(Stance::Stand).radius - pole.radius;
    const auto face = turn.around.level.traceHull(origin - forward * inner,
                                                  origin + forward * (inner + turn.tuning.mantleRange), pole,
                                                  assets::contents::mantle);
    if (!face.hit() || face.startSolid || (face.surfaceFlags & (flags::mantleOn | flags::mantleOver)) == 0)
        return std::nullopt;
    const Vec3 inward = normalizeOrZero({-face.normal.x, -face.normal.y, 0});
    if (inward == Vec3{0} || glm::dot(inward, forward) < cosDegrees(turn.tuning.mantleAngle))
        return std::nullopt;
    return face;
}

std::optional<Vec3> findLedge(const Turn& turn, Vec3 inward) {
    const Surroundings& around = turn.around;
    const Vec3 origin = turn.state.origin;
    for (const float height : {60.0F, 40.0F, 20.0F}) {
        const Vec3 raised = origin + Vec3{0, 0, height};
        const Vec3 beyond = raised + inward * ledgeDepth;
        const auto across = around.trace(raised, beyond, Stance::Prone);
        if (across.startSolid || across.hit()) continue;
        const auto down = around.trace(beyond, {Vec2{beyond}, origin.z + lowestLedge}, Stance::Prone);
        if (!isWalkable(down) || !around.fits(down.end, Stance::Crouch)) continue;
        if (!around.trace(origin, {Vec2{origin}, down.end.z}, Stance::Crouch).hit()) return down.end;
    }
    return std::nullopt;
}

bool isClearBeyond(const Surroundings& around, Vec3 ledge, Vec3 inward) {
    const Vec3 beyond = ledge + inward * vaultLength;
    return !around.trace(ledge, beyond, Stance::Crouch).hit() &&
           !around.trace(beyond, beyond - Vec3{0, 0, vaultDrop}, Stance::Crouch).hit();
}

}  // namespace

Vec2 MantlePath::shareAt(int timeMs) const {
    const auto last = static_cast<float>(shares.size() - 1);
    const float place =
        std::clamp(static_cast<float>(timeMs) / static_cast<float>(lengthMs), 0.0F, 1.0F) * last;
    const auto index = static_cast<size_t>(std::min(place, last - 1));
    return glm::mix(shares[index], shares[index + 1], place - static_cast<float>(index));
}

MantlePaths findMantlePaths(const assets::Library& library) {
    MantlePaths paths;
    for (size_t index = 0; index < paths.size(); ++index)
        paths[index] = pathOf(library.find<assets::Animation>(names::mantles[index]));
    return paths;
}

void checkMantle(Turn& turn) {
    PlayerState& state = turn.state;
    const bool able = state.carriage == Carriage::Free || state.carriage == Carriage::Ladder;
    if (!able || !state.alive || state.working || state.stance != Stance::Stand || turn.tuning.mantles == 0)
        return;
    const auto face = findMantleFace(turn);
    if (!face) return;
    const float facing = wrapDegrees(atan2Degrees(-face->normal.y, -face->normal.x));
    const Vec3 inward = flatForward(facing);
    const auto ledge = findLedge(turn, inward);
    if (!ledge) return;
    state.hint = MoveHint::Mantle;
    if (!turn.holds(button::jump)) return;

    // The animations rise 21, 27 and so on.
    const float nearest = (ledge->z - state.origin.z - 18) / 6;
    const bool vaults = (face->surfaceFlags & assets::surface_flags::mantleOver) != 0;
    state.mantle = {.start = state.origin,
                    .ledge = *ledge,
                    .path = static_cast<uint8_t>(std::clamp(nearest, 0.0F, upwardMantles - 1.0F)),
                    .over = vaults && isClearBeyond(turn.around, *ledge, inward)};
    state.carriage = Carriage::Mantle;
    state.facing = facing;
    state.hint = MoveHint::None;
    state.onGround = state.jumping = state.sprinting = false;
    const Vec3 beforeLedge{Vec2{state.origin}, ledge->z};
    if (turn.around.trace(state.origin, beforeLedge, Stance::Stand).hit() ||
        turn.around.trace(beforeLedge, *ledge + inward * (state.mantle.over ? vaultLength : 0), Stance::Stand)
            .hit())
        state.stance = Stance::Crouch;
}

void moveAlongMantle(Turn& turn) {
    PlayerState& state = turn.state;
    MantleState& mantle = state.mantle;
    const MantlePath& up = turn.level.mantles[mantle.path];
    const MantlePath& down = turn.level.mantles[vaultAfter(mantle.path)];
    const int lengthMs = up.lengthMs + (mantle.over ? down.lengthMs : 0);
    mantle.doneMs = std::min(mantle.doneMs + tickMs, lengthMs);

    const bool rising = mantle.doneMs <= up.lengthMs;
    const MantlePath& path = rising ? up : down;
    const int timeMs = rising ? mantle.doneMs : mantle.doneMs - up.lengthMs;
    const Vec2 share = path.shareAt(timeMs);
    const Vec3 from = rising ? mantle.start : mantle.ledge;
    const Vec3 way =
        rising ? mantle.ledge - from : flatForward(state.facing) * vaultLength - Vec3{0, 0, vaultDrop};
    const Vec3 target = from + way * Vec3{share.x, share.x, share.y};
    state.gait.clip = static_cast<uint8_t>(rising ? mantle.path : vaultAfter(mantle.path));
    state.gait.stride = static_cast<float>(timeMs) / static_cast<float>(path.lengthMs);

    // The animation cuts the ledge's corner, and the hull may not. It catches up once it is clear.
    constexpr float longestMove = 320 * tickSeconds;
    const Vec3 start = state.origin;
    const auto moveBy = [&](Vec3 offset) {
        const Vec3 end = state.origin + offset * (longestMove / std::max(glm::length(offset), longestMove));
        state.origin = turn.around.trace(state.origin, end, state.stance).end;
    };
    moveBy({0, 0, target.z + collision::surfaceGap * share.y - state.origin.z});
    moveBy({Vec2{target - state.origin}, 0});
    state.velocity = (state.origin - start) / tickSeconds;

    const bool arrived =
        glm::distance(state.origin, target) < 1 || glm::distance(state.origin, start) < 0.01F;
    if (mantle.doneMs < lengthMs || !arrived) return;
    state.carriage = Carriage::Free;
    state.velocity = mantle.over ? way * (1000 / static_cast<float>(path.lengthMs)) : Vec3{0};
    mantle = {};
}

}  // namespace oiw::sim
