// What a client and a server say to each other.
//
// No packet is ever resent. Instead each one repeats what may not have arrived: a client says Hello until
// it is answered and repeats its latest commands, and the server repeats the events that the client has
// not confirmed.
#pragma once

#include <string>
#include <variant>

#include "base/bulk.h"
#include "net/killcam.h"
#include "net/link.h"
#include "sim/snapshot.h"
#include "sim/tick_input.h"

namespace oiw::sim {
struct Level;
}

namespace oiw::net {

inline constexpr int protocolVersion = 7;
inline constexpr size_t maxLocalPlayers = 4;
// Commands are lost only if this many packets in a row are.
inline constexpr size_t maxCommandsInInput = 16;

inline constexpr size_t maxResponsesInInput = 4;
inline constexpr size_t maxReasonBytes = 255;

struct Hello {
    int protocol = protocolVersion;
    std::vector<std::string> names;  // one for each local player, from sim::cleanName
};

// What a player has last asked for. Each Input repeats it.
struct Wishes {
    std::optional<sim::Loadout> loadout;
    std::optional<sim::Allegiance> team;
    uint8_t teamRequests = 0;        // so that someone who was moved can ask for the same team again
    sim::Slot follow = sim::nobody;  // whose own view they want; see net/following.h

    // The latest choices in scripts' menus, oldest first, and how many there have been. Their slots are not
    // used.
    std::vector<sim::MenuResponse> responses;
    uint8_t responseCount = 0;

    std::string name;  // from sim::cleanName, or empty for that of the Hello
    sim::Card card;    // from sim::cleanCard

    void respond(std::string_view menu, std::string_view response) {
        if (responses.size() == maxResponsesInInput) responses.erase(responses.begin());
        responses.emplace_back().menu.append(menu);
        responses.back().response.append(response);
        ++responseCount;
    }

    void askFor(sim::Allegiance side) {
        team = side;
        ++teamRequests;
    }
};

// A local player. Those of the Hello have the tickets 0, 1 and so on, and each who joins later the next.
struct Member {
    uint16_t ticket = 0;
    std::string name;
};

struct Input {
    int64_t lastEvent = 0;      // the number of the newest event that arrived
    uint16_t partyChanges = 0;  // how often a local player has joined or left
    std::vector<Member> party;  // after a change, until a Seating answers it; newcomers are last
    // For each local player, in the order of the party, their latest commands.
    std::vector<std::vector<sim::UserCmd>> commands;
    std::vector<Wishes> wishes;  // in the same order
};

// Answers a change of party. Newcomers for whom there was no room are left off the end.
struct Seating {
    uint16_t partyChanges = 0;
    std::vector<sim::Slot> slots;
};

struct Refusal {
    std::string reason;
};

using ClientMessage = std::variant<Hello, Input>;
// A snapshot's `own` list is in the order of the party, and then come the players who are followed.
using ServerMessage = std::variant<Refusal, sim::Snapshot, KillcamFrame, Seating>;

// These write over `spare`.
Packet encode(const ClientMessage& message, Packet spare = {});
Packet encode(const ServerMessage& message, const sim::Level& level, Packet spare = {});

// Empty if the snapshot's players and events are in order, and each of its own views has a player.
std::string_view faultOf(const sim::Snapshot& snapshot);
std::string_view faultOf(const KillcamFrame& frame);

// These throw unless every value is within its legal range, and a snapshot has no fault.
// A client's message goes into the memory that `message` already has.
void decodeClientMessage(base::ByteSpan packet, ClientMessage& message);
ServerMessage decodeServerMessage(base::ByteSpan packet, const sim::Level& level);

}  // namespace oiw::net
