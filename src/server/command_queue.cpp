#include "server/command_queue.h"

#include <algorithm>

#include "sim/world.h"

namespace oiw::server {
namespace {

constexpr size_t largestReserve = 8;
// A reserve that has not run dry for this long shrinks by one.
constexpr int reserveTrialTicks = 62;

}  // namespace

CommandQueue::CommandQueue(bool evens) : evens_{evens} {
    waiting_.reserve(maxWaitingCommands);
}

bool CommandQueue::add(const sim::UserCmd& command) {
    if (command.number <= newest_) return false;
    newest_ = command.number;
    if (waiting_.size() == maxWaitingCommands) waiting_.erase(waiting_.begin());
    waiting_.push_back(command);
    return true;
}

size_t CommandQueue::dueCount(int64_t nowMs) {
    size_t count = waiting_.size() > largestReserve ? waiting_.size() - largestReserve : 1;
    // A shot must not wait until the server has forgotten what its sender saw.
    for (size_t index = count; index < waiting_.size(); ++index) {
        const sim::UserCmd& command = waiting_[index];
        const int64_t ageAtItsTurn = nowMs + static_cast<int64_t>(index) * sim::tickMs - command.viewTimeMs;
        if (command.holds(sim::button::attack | sim::button::melee) && ageAtItsTurn > sim::maxRewindMs)
            count = index + 1;
    }
    ticksWithSpare_ = waiting_.size() > count ? ticksWithSpare_ + 1 : 0;
    if (ticksWithSpare_ < reserveTrialTicks) return count;
    ticksWithSpare_ = 0;
    return count + 1;
}

void CommandQueue::take(sim::Slot slot, int64_t nowMs, std::vector<sim::PlayerCommand>& commands) {
    saved_ = std::min(saved_ + 1, maxSavedCommands);
    const size_t count =
        std::min({evens_ ? dueCount(nowMs) : waiting_.size(), waiting_.size(), static_cast<size_t>(saved_)});
    for (const sim::UserCmd& command : std::span{waiting_}.first(count)) commands.push_back({slot, command});
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<ptrdiff_t>(count));
    saved_ -= static_cast<int>(count);

    // What a long stall has left waiting could never be caught up with, and would delay all that follows.
    ticksBehind_ = evens_ && waiting_.size() > 2 * largestReserve ? ticksBehind_ + 1 : 0;
    if (ticksBehind_ == reserveTrialTicks) waiting_.erase(waiting_.begin(), waiting_.end() - 1);
}

}  // namespace oiw::server
