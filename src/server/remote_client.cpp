#include "server/remote_client.h"

#include <algorithm>

#include "base/log.h"
#include "net/following.h"
#include "sim/schema.h"

namespace oiw::server {

std::optional<net::Hello> RemoteClient::receive(const sim::Level& level) {
    std::optional<net::Hello> hello;
    try {
        while (auto packet = link_->receive()) {
            net::decodeClientMessage(*packet, incoming_);
            link_->recycle(std::move(*packet));
            if (const auto* input = std::get_if<net::Input>(&incoming_)) {
                accept(*input);
            } else if (slots_.empty()) {
                hello = std::get<net::Hello>(incoming_);
            }
        }
    } catch (const base::Error& error) {
        refuse(error.what(), level);
        return std::nullopt;
    }
    return hello;
}

void RemoteClient::seat(sim::Slot slot, uint16_t ticket) {
    slots_.push_back(slot);
    queues_.push_back({.ticket = ticket});
    queues_.back().waiting.reserve(maxWaitingCommands);
    killcams_.emplace_back(slot);
}

void RemoteClient::reseat(sim::TickInput& input, const sim::Level& level,
                          const std::function<sim::Slot(const net::Member&)>& join) {
    const std::vector<net::Member> party = std::exchange(askedParty_, {});
    changing_ = false;
    for (auto player = std::ssize(slots_); player-- > 0;) {
        if (std::ranges::count(party, queues_[player].ticket, &net::Member::ticket) > 0) continue;
        input.leaves.push_back(slots_[player]);
        slots_.erase(slots_.begin() + player);
        queues_.erase(queues_.begin() + player);
        killcams_.erase(killcams_.begin() + player);
    }
    for (const net::Member& member : party) {
        if (std::ranges::count(queues_, member.ticket, &CommandQueue::ticket) > 0) continue;
        const sim::Slot slot = slots_.size() < net::maxLocalPlayers ? join(member) : sim::nobody;
        if (slot == sim::nobody) break;
        seat(slot, member.ticket);
    }
    if (slots_.empty()) {
        refuse("the match is full", level);
    } else {
        link_->send(net::encode(net::Seating{partyChanges_, slots_}, level));
    }
}

void RemoteClient::admit(const std::vector<sim::Slot>& slots) {
    for (const sim::Slot slot : slots) seat(slot, static_cast<uint16_t>(slots_.size()));
    views_.reserve(2 * net::maxLocalPlayers);
    auto& cut = std::get<sim::Snapshot>(outgoing_);
    cut.reserve();
    owedEvents_.reserve(cut.events.capacity());
}

void RemoteClient::refuse(std::string reason, const sim::Level& level) {
    base::logDebug("dropped a client: {}", reason);
    link_->send(net::encode(net::Refusal{std::move(reason)}, level));
    dropped_ = true;
}

void RemoteClient::accept(const net::Input& input) {
    std::erase_if(owedEvents_, [&](const sim::Event& event) { return event.number <= input.lastEvent; });
    if (slots_.empty() || input.partyChanges < partyChanges_) return;
    if (!input.party.empty()) askedParty_ = input.party;
    // The commands come in the new party's order, and will come again once it is seated.
    changing_ |= std::exchange(partyChanges_, input.partyChanges) != input.partyChanges;
    if (changing_) return;
    for (size_t player = 0; player < std::min(queues_.size(), input.commands.size()); ++player) {
        CommandQueue& queue = queues_[player];
        for (const sim::UserCmd& command : input.commands[player]) {
            if (command.number <= queue.newest) continue;
            queue.newest = command.number;
            // Only a packet with a new command is known not to have been overtaken.
            if (player < input.wishes.size()) queue.asked = input.wishes[player];
            if (queue.waiting.size() == maxWaitingCommands) queue.waiting.erase(queue.waiting.begin());
            queue.waiting.push_back(command);
        }
    }
}

void RemoteClient::takeInput(sim::TickInput& input) {
    for (size_t player = 0; player < queues_.size(); ++player) {
        CommandQueue& queue = queues_[player];
        const auto& [loadout, team, teamRequests, follow, responses, responseCount, name, card] = queue.asked;
        if (name != queue.granted.name || card != queue.granted.card)
            input.introductions.push_back({slots_[player], name, card});
        if (loadout && loadout != queue.granted.loadout)
            input.classChoices.push_back({slots_[player], *loadout});
        if (team && (team != queue.granted.team || teamRequests != queue.granted.teamRequests))
            input.teamChoices.push_back({slots_[player], *team});
        const auto fresh = static_cast<uint8_t>(responseCount - queue.granted.responseCount);
        for (const sim::MenuResponse& chosen :
             std::span{responses}.last(std::min<size_t>(fresh, responses.size())))
            input.menuResponses.push_back({slots_[player], chosen.menu, chosen.response});
        queue.granted = queue.asked;
        queue.saved = std::min(queue.saved + 1, maxSavedCommands);
        for (; queue.saved > 0 && !queue.waiting.empty(); --queue.saved) {
            input.commands.push_back({slots_[player], queue.waiting.front()});
            queue.waiting.erase(queue.waiting.begin());
        }
    }
}

void RemoteClient::chooseViews(const sim::Snapshot& full) {
    views_ = slots_;
    for (size_t player = 0; player < slots_.size(); ++player) {
        const sim::Slot target = queues_[player].asked.follow;
        if (net::mayFollow(full, slots_[player], target) && std::ranges::count(views_, target) == 0)
            views_.push_back(target);
    }
}

void RemoteClient::send(const sim::Snapshot& full, const History& history, const sim::Level& level) {
    if (slots_.empty() || dropped_) return;
    auto& cut = std::get<sim::Snapshot>(outgoing_);
    chooseViews(full);
    sim::cutFor(full, views_, cut);
    owedEvents_.insert(owedEvents_.end(), cut.events.begin(), cut.events.end());
    if (owedEvents_.size() > maxOwedEvents) {
        refuse("the connection timed out", level);
        return;
    }
    const auto count = static_cast<ptrdiff_t>(std::min(owedEvents_.size(), sim::schema::maxEventsInSnapshot));
    cut.events.assign(owedEvents_.begin(), owedEvents_.begin() + count);
    link_->send(net::encode(outgoing_, level, link_->spare()));
    for (KillcamFeed& killcam : killcams_) killcam.send(full, history, level, *link_);
}

}  // namespace oiw::server
