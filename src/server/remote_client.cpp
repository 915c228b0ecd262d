#include "server/remote_client.h"

#include <algorithm>

#include "base/log.h"
#include "net/following.h"

namespace oiw::server {

std::optional<net::Hello> RemoteClient::receive() {
    std::optional<net::Hello> hello;
    try {
        while (const net::ClientMessage* message = line_->receive()) {
            if (const auto* input = std::get_if<net::Input>(message)) {
                accept(*input);
            } else if (slots_.empty()) {
                hello = std::get<net::Hello>(*message);
            }
        }
    } catch (const base::Error& error) {
        refuse(error.what());
        return std::nullopt;
    }
    return hello;
}

void RemoteClient::seat(sim::Slot slot, uint16_t ticket) {
    slots_.push_back(slot);
    seats_.push_back({ticket, CommandQueue{line_->isRemote()}});
    killcams_.emplace_back(slot);
}

void RemoteClient::reseat(sim::TickInput& input, const std::function<sim::Slot(const net::Member&)>& join) {
    const std::vector<net::Member> party = std::exchange(askedParty_, {});
    changing_ = false;
    for (auto player = std::ssize(slots_); player-- > 0;) {
        if (std::ranges::count(party, seats_[player].ticket, &net::Member::ticket) > 0) continue;
        input.leaves.push_back(slots_[player]);
        slots_.erase(slots_.begin() + player);
        seats_.erase(seats_.begin() + player);
        killcams_.erase(killcams_.begin() + player);
    }
    for (const net::Member& member : party) {
        if (std::ranges::count(seats_, member.ticket, &Seat::ticket) > 0) continue;
        const sim::Slot slot = slots_.size() < line_->seats() ? join(member) : sim::nobody;
        if (slot == sim::nobody) break;
        seat(slot, member.ticket);
    }
    if (slots_.empty()) {
        refuse("the match is full");
    } else {
        line_->seat({partyChanges_, slots_});
    }
}

void RemoteClient::admit(const std::vector<sim::Slot>& slots) {
    for (const sim::Slot slot : slots) seat(slot, static_cast<uint16_t>(slots_.size()));
    views_.reserve(2 * net::maxLocalPlayers);
}

void RemoteClient::refuse(const std::string& reason) {
    base::logDebug("dropped a client: {}", reason);
    line_->refuse(reason);
    dropped_ = true;
}

void RemoteClient::accept(const net::Input& input) {
    if (slots_.empty() || input.partyChanges < partyChanges_) return;
    if (!input.party.empty()) askedParty_ = input.party;
    // The commands come in the new party's order, and will come again once it is seated.
    changing_ |= std::exchange(partyChanges_, input.partyChanges) != input.partyChanges;
    if (changing_) return;
    for (size_t player = 0; player < seats_.size(); ++player) {
        // A local line's packet is known not to have been overtaken only if it has a new command.
        bool isNew = line_->isRemote();
        for (size_t index = 0; player < input.commands.size() && index < input.commands[player].size();
             ++index)
            isNew = seats_[player].commands.add(input.commands[player][index]) || isNew;
        if (isNew && player < input.wishes.size()) seats_[player].asked = input.wishes[player];
    }
}

void RemoteClient::takeInput(sim::TickInput& input, int64_t nowMs) {
    for (size_t player = 0; player < seats_.size(); ++player) {
        Seat& queue = seats_[player];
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
        queue.commands.take(slots_[player], nowMs, input.commands);
    }
}

void RemoteClient::chooseViews(const sim::Snapshot& full) {
    views_ = slots_;
    for (size_t player = 0; player < slots_.size(); ++player) {
        const sim::Slot target = seats_[player].asked.follow;
        if (net::mayFollow(full, slots_[player], target) && std::ranges::count(views_, target) == 0)
            views_.push_back(target);
    }
}

void RemoteClient::send(const sim::Snapshot& full, const History& history) {
    if (slots_.empty() || dropped_) return;
    chooseViews(full);
    try {
        line_->show(full, views_, slots_.size());
    } catch (const base::Error& error) {
        return refuse(error.what());
    }
    for (KillcamFeed& killcam : killcams_) killcam.send(full, history, *line_);
}

}  // namespace oiw::server
