// What a client and a server say to each other.
//
// No packet is ever resent. Instead each one repeats what may not have arrived: a client says Hello until
// it is answered and repeats its latest commands, and the server repeats the events that the client has
// not confirmed.
#pragma once

#include <string>
#include <variant>

#include "base/bulk.h"
#include "net/link.h"
#include "sim/snapshot.h"

namespace oiw::sim {
struct Level;
}

namespace oiw::net {

inline constexpr int protocolVersion = 1;
inline constexpr size_t maxLocalPlayers = 4;
// Commands are lost only if this many packets in a row are.
inline constexpr size_t maxCommandsInInput = 16;

struct Hello {
    int protocol = protocolVersion;
    std::vector<std::string> names;  // one for each local player, from sim::cleanName
};

struct Input {
    int64_t lastEvent = 0;  // the number of the newest event that arrived
    // For each local player, in the order of the Hello, their latest commands.
    std::vector<std::vector<sim::UserCmd>> commands;
};

struct Refusal {
    std::string reason;
};

using ClientMessage = std::variant<Hello, Input>;
// A snapshot's `own` list is in the order of the Hello.
using ServerMessage = std::variant<Refusal, sim::Snapshot>;

Packet encode(const ClientMessage& message);
Packet encode(const ServerMessage& message, const sim::Level& level);

// These throw unless every value is within its legal range. A snapshot's players and events are also in
// order, and each of its own views has a player.
ClientMessage decodeClientMessage(base::ByteSpan packet);
ServerMessage decodeServerMessage(base::ByteSpan packet, const sim::Level& level);

}  // namespace oiw::net
