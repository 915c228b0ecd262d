#include "bots/streak_call.h"

#include <algorithm>

namespace oiw::bots {
namespace {

// Where most enemies are known to be together.
std::optional<Vec3> strikeMark(const Situation& now, std::span<const Clue> memories) {
    constexpr float safeDistance = 1000;
    constexpr float blast = 600;
    constexpr int64_t freshMs = 5000;
    std::optional<Vec3> best;
    int64_t most = 0;
    for (const Clue& clue : memories) {
        if (!clue.isWithin(now, freshMs) || glm::distance(clue.eye, now.state.origin) < safeDistance)
            continue;
        int64_t count = std::ranges::count_if(memories, [&](const Clue& other) {
            return other.isWithin(now, freshMs) && glm::distance(other.eye, clue.eye) < blast;
        });
        count -= 2 * std::ranges::count_if(now.snapshot.players, [&](const sim::PlayerView& other) {
                     return now.friendsHurt() && now.isFriend(other) &&
                            glm::distance(other.origin, clue.eye) < blast;
                 });
        if (count <= most) continue;
        most = count;
        best = clue.eye;
    }
    return best;
}

}  // namespace

void callStreak(const Situation& now, const Perception& perception, sim::UserCmd& command) {
    constexpr int64_t askEveryTicks = 190;
    if (now.own.streak == sim::Streak::None || perception.target() ||
        (now.snapshot.tick + now.self.slot) % askEveryTicks != 0)
        return;
    if (now.own.streak == sim::Streak::Airstrike) {
        const auto mark = strikeMark(now, perception.memories());
        if (!mark) return;
        command.setMark(Vec2{*mark});
    }
    command.buttons |= sim::button::streak;
}

}  // namespace oiw::bots
