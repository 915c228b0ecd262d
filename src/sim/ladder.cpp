#include "sim/ladder.h"

#include "sim/movement.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// The yaw into the ladder that lies within `reach` that way, if there is one.
std::optional<float> findLadder(const Turn& turn, float yaw, float reach) {
    constexpr collision::Hull trunk{9, 62};
    const Vec3 start = turn.state.origin + Vec3{0, 0, 8};
    const auto wall = turn.around.level.traceHull(start, start + flatForward(yaw) * reach, trunk,
                                                  assets::contents::blocksPlayers);
    if (!wall.hit() || (wall.surfaceFlags & assets::surface_flags::ladder) == 0 ||
        glm::abs(wall.normal.z) > 0.7F)
        return std::nullopt;
    return wrapDegrees(atan2Degrees(-wall.normal.y, -wall.normal.x));
}

}  // namespace

void checkLadder(Turn& turn, bool walking) {
    constexpr int afterJumpMs = 300;
    PlayerState& state = turn.state;
    const bool holding = state.carriage == Carriage::Ladder;
    if (!holding && state.carriage != Carriage::Free) return;
    state.carriage = Carriage::Free;
    if (!state.alive || state.stance == Stance::Prone || (walking && turn.command.forward <= 0) ||
        state.jumpWaitMs > jumpIntervalMs - afterJumpMs)
        return;

    const float reach = walking ? 8 : 30;
    auto facing = findLadder(turn, holding && !walking ? state.facing : state.view.yaw, reach);
    // One who only brushes a ladder's side does not have it in front of them.
    if (facing && !holding) facing = findLadder(turn, *facing, reach);
    if (!facing) return;
    state.carriage = Carriage::Ladder;
    state.facing = *facing;
    state.jumping = false;
    state.sprinting = false;
}

Motion climbLadder(Turn& turn) {
    constexpr float climbingScale = 0.5F;
    constexpr float sidewaysScale = 0.2F;
    constexpr float grip = 900;
    constexpr float clingSpeed = 50;
    const PlayerState& state = turn.state;
    const Axes ladder = toAxes({.yaw = state.facing});
    const Vec2 stick = Vec2{turn.command.forward, turn.command.right} * (turn.tuning.speed / fullMove);
    // Looking level climbs too. Forward goes down only from 15 degrees below.
    const float upward = std::clamp((0.25F - sinDegrees(state.view.pitch)) * 2.5F, -1.0F, 1.0F);
    const Vec3 local = ladder.toLocal(state.velocity);
    const Vec3 velocity{clingSpeed, approach(local.y, -stick.y * sidewaysScale, grip),
                        approach(local.z, stick.x * upward * climbingScale, grip)};
    return slideAndStep({state.origin, ladder.toWorld(velocity)},
                        {.stance = state.stance, .stepUp = velocity.z > 0 ? 18.0F : 0}, turn.around);
}

void pushOffLadder(Turn& turn) {
    PlayerState& state = turn.state;
    const Axes ladder = toAxes({.yaw = state.facing});
    Vec3 away = ladder.toLocal(flatForward(state.view.yaw)) * turn.tuning.ladderPush;
    away.x = -glm::abs(away.x);
    away.z = state.velocity.z * 0.75F;
    state.velocity = ladder.toWorld(away);
    state.carriage = Carriage::Free;
}

}  // namespace oiw::sim
