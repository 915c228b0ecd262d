#include "server/admin/roster.h"

#include <algorithm>

#include "base/letters.h"
#include "base/text.h"
#include "net/query/info_string.h"

namespace oiw::server {

std::string uncoloured(std::string_view name) {
    std::string plain;
    for (const char sign : name) {
        if (plain.ends_with('^') && base::isDigit(sign)) {
            plain.pop_back();
        } else {
            plain += sign;
        }
    }
    return plain;
}

std::string listedName(std::string_view name, bool bot) {
    constexpr std::string_view mark = "[BOT]";
    std::string field = net::fieldText(base::trim(name), sim::maxNameBytes);
    const std::string plain{base::trim(uncoloured(field))};
    if (plain.empty()) field = "Player";
    if (bot) return std::string{mark} + field;
    return base::equalsIgnoringCase(plain.substr(0, mark.size()), mark) ? "_" + field : field;
}

std::vector<Attendee> rosterOf(const sim::Snapshot& full, std::span<const Peer> peers) {
    std::vector<Attendee> roster;
    for (const sim::PlayerView& player : full.players) {
        Attendee& attendee =
            roster.emplace_back(Attendee{player.slot, listedName(player.name, player.bot),
                                         std::string{noGuid}, player.bot, player.score.points});
        const auto peer = std::ranges::find_if(
            peers, [&](const Peer& other) { return std::ranges::count(other.slots, player.slot) != 0; });
        if (peer == peers.end() || player.bot) continue;
        attendee.guid = peer->identity.guid();
        // Tools take a ping of 0 for a bot's.
        attendee.pingMs = std::clamp(peer->pingMs, 1, 999);
        attendee.peer = *peer;
    }
    for (const Peer& peer : peers) {
        if (peer.slots.empty())
            roster.push_back({.name = listedName(peer.name, false),
                              .guid = peer.identity.guid(),
                              .pingMs = 999,
                              .peer = peer});
    }
    return roster;
}

int peopleIn(const sim::Snapshot& full, std::span<const Peer> peers) {
    auto people = static_cast<int>(std::ranges::count(full.players, false, &sim::PlayerView::bot));
    for (const Peer& peer : peers) people += peer.slots.empty() ? peer.seats : 0;
    return people;
}

}  // namespace oiw::server
