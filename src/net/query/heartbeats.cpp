#include "net/query/heartbeats.h"

#include <algorithm>

#include "base/log.h"
#include "net/query/packets.h"

namespace oiw::net {

void Heartbeats::setMasters(const std::vector<Endpoint>& masters) {
    std::erase_if(targets_, [&](const Target& target) {
        if (std::ranges::count(masters, target.endpoint) != 0) return false;
        if (target.address)
            send_(*target.address, writeConnectionless("heartbeat flatline " + target.challenge));
        return true;
    });
    for (const Endpoint& master : masters) {
        if (std::ranges::count(targets_, master, &Target::endpoint) == 0) targets_.push_back({master});
    }
}

void Heartbeats::beat(Target& target, double now) {
    constexpr int triesBeforeWarning = 3;
    if (target.unanswered == triesBeforeWarning)
        base::logWarning("the master {} {}; still trying", target.endpoint.text(),
                         target.address ? "does not answer" : "has no known address");
    if (target.address) send_(*target.address, writeConnectionless("heartbeat COD-4", paddedQueryBytes));
    target.sent = now;
    target.due = now + std::min(static_cast<double>(2 << std::min(target.unanswered, 8)), intervalSeconds);
    ++target.unanswered;
}

void Heartbeats::advance(double now) {
    for (Target& target : targets_) {
        if (now < target.due) continue;
        // Each time anew, since a master may move.
        if (!target.lookup) target.lookup.emplace(target.endpoint);
        if (!target.lookup->done()) continue;
        if (const auto found = target.lookup->address(); found && found->isUnicast()) target.address = found;
        target.lookup.reset();
        beat(target, now);
    }
}

void Heartbeats::hurry() {
    constexpr double leastSeconds = 5;
    for (Target& target : targets_) target.due = std::min(target.due, target.sent + leastSeconds);
}

void Heartbeats::noteChallenge(Address from, std::string_view challenge, double now) {
    for (Target& target : targets_) {
        if (target.address != from || target.unanswered == 0) continue;
        if (target.challenge.empty()) base::logInfo("announced to the master {}", target.endpoint.text());
        target.challenge = challenge;
        target.unanswered = 0;
        target.due = now + intervalSeconds;
    }
}

int Heartbeats::answeringMasters() const {
    return static_cast<int>(std::ranges::count_if(
        targets_, [](const Target& target) { return !target.challenge.empty() && target.unanswered <= 1; }));
}

}  // namespace oiw::net
