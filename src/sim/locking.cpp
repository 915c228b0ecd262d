#include "sim/locking.h"

#include <algorithm>
#include <optional>

#include "sim/helicopter.h"

namespace oiw::sim {
namespace {

// Angles are from the middle of the view.
struct SeekerFigures {
    float findingDegrees;
    int lockingMs;
};
constexpr SeekerFigures heatSeeker{8.5F, 1000};
constexpr SeekerFigures placeSeeker{4.5F, 1150};

constexpr uint32_t blocksSeekers = assets::contents::blocksMissiles & ~assets::contents::sky;

class Seeker {
public:
    Seeker(const World& world, Slot slot)
        : world_{world},
          state_{world.players[slot].state},
          takesPlaces_{attacksFromAbove(world.level->weapons[state_.weapon.weapon])},
          figures_{takesPlaces_ ? placeSeeker : heatSeeker},
          craft_{hostileHelicopter(world, slot)},
          forward_{toAxes(state_.aimAngles()).forward} {
        if (craft_ != nullptr && craft_->phase == FlightPhase::Crashing) craft_ = nullptr;
    }

    Lock after(const Lock& lock) const {
        if (lock.onHelicopter) return holdHelicopter(lock);
        if (lock.stage != LockStage::Locked && craft_ != nullptr &&
            isWithin(craft_->origin, figures_.findingDegrees) && seesHelicopter())
            return {.stage = LockStage::Seeking, .onHelicopter = true, .wholeMs = figures_.lockingMs};
        return takesPlaces_ ? holdPlace(lock) : Lock{};
    }

private:
    bool isWithin(Vec3 point, float degrees) const {
        return glm::dot(normalizeOrZero(point - state_.eye()), forward_) >= cosDegrees(degrees);
    }

    // Its middle, its nose or its tail.
    bool seesHelicopter() const {
        constexpr std::array<float, 3> along{0, 200, -250};
        const Vec3 ahead = toAxes(craft_->angles).forward;
        return std::ranges::any_of(along, [&](float inches) {
            return !world_.space().blocks(state_.eye(), craft_->origin + ahead * inches, blocksSeekers);
        });
    }

    static Lock sought(Lock lock) {
        lock.soughtMs = std::min(lock.soughtMs + tickMs, lock.wholeMs);
        lock.stage = lock.soughtMs == lock.wholeMs ? LockStage::Locked : LockStage::Seeking;
        return lock;
    }

    Lock holdHelicopter(Lock lock) const {
        constexpr float holdingDegrees = 9.6F;
        constexpr int longestHiddenMs = 500;
        if (craft_ == nullptr || !isWithin(craft_->origin, holdingDegrees)) return {};
        lock.hiddenMs = seesHelicopter() ? 0 : lock.hiddenMs + tickMs;
        return lock.hiddenMs < longestHiddenMs ? sought(lock) : Lock{};
    }

    std::optional<Vec3> placeInView() const {
        constexpr float range = 15000;
        const auto trace = world_.space().traceRay(state_.eye(), state_.eye() + forward_ * range,
                                                   assets::contents::blocksMissiles);
        if (!trace.hit() || (trace.surfaceFlags & assets::surface_flags::sky) != 0) return std::nullopt;
        return glm::clamp(trace.end, -maxCoordinate, maxCoordinate);
    }

    // The place follows the aim until that has been steady for a while, and then stays.
    Lock holdPlace(Lock lock) const {
        constexpr int settlingMs = 600;
        constexpr float steadyInches = 400;
        constexpr float nearest = 1100;
        constexpr float holdingDegrees = 5.1F;
        if (lock.soughtMs >= settlingMs) return isWithin(lock.place, holdingDegrees) ? sought(lock) : Lock{};
        const std::optional<Vec3> place = placeInView();
        if (!place) return {};
        if (glm::distance(*place, state_.origin) < nearest) return {.stage = LockStage::TooClose};
        if (lock.stage != LockStage::Seeking || glm::distance(*place, lock.place) > steadyInches)
            lock = {.wholeMs = settlingMs + figures_.lockingMs};
        lock.place = *place;
        return sought(lock);
    }

    const World& world_;
    const PlayerState& state_;
    bool takesPlaces_;
    SeekerFigures figures_;
    const Helicopter* craft_;
    Vec3 forward_;
};

bool isSeeking(const World& world, const PlayerState& state) {
    constexpr float leastAim = 0.95F;
    const WeaponState& gun = state.weapon;
    return state.alive && gun.aim >= leastAim && world.level->weapons[gun.weapon].projectile.locksOn &&
           gun.held().clip > 0 && world.match.inPlay();
}

}  // namespace

void advanceLocks(World& world) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = world.players[slot];
        if (!player.present) continue;
        player.lock = isSeeking(world, player.state) ? Seeker{world, slot}.after(player.lock) : Lock{};
        const bool locked = player.lock.stage == LockStage::Locked;
        if (player.state.lockedOn == locked) continue;
        player.state.lockedOn = locked;
        ++player.state.nudges;
    }
}

}  // namespace oiw::sim
