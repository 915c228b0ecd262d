// What a client and a server say reliably over a network, beside the frames and commands of net/delta.
// docs/protocol.md tells in which order.
#pragma once

#include <variant>

#include "net/gun_orders.h"
#include "net/messages.h"
#include "net/refusal.h"
#include "net/shared_file.h"
#include "net/vote.h"
#include "sim/content_hash.h"

namespace oiw::net {

// A client's first words.
struct Introduction {
    int protocol = protocolVersion;
    std::string name;
    int seats = 1;
    Digest password{};  // see proofOfPassword
};

// What to load. It comes after the Introduction, and with each change of map.
struct Offer {
    uint8_t serial = 0;
    std::string serverName;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
    Parcel map;
    Parcel mod;
    std::vector<std::string> weapons;  // as MatchOptions has them
    size_t spareWeapons = 0;
    bool developer = false;
    bool usesInstall = false;
    bool sendsFiles = false;
    std::string mirror;
    std::vector<std::string> maps;  // that can be voted for
};

// These files, one after another on the Bulk lane. Each message there is the ticket, and then bytes.
struct Fetch {
    static constexpr size_t maxFiles = 128;

    uint8_t serial = 0;  // of the Offer
    uint8_t ticket = 0;
    std::vector<Digest> files;
};

struct Loaded {
    uint8_t serial = 0;  // of the Offer
    sim::ContentHashes content;
};

// Something of a match's that must not be lost: a message of messages.h, or a frame of a killcam.
struct Cargo {
    uint8_t serial = 0;  // of the Offer
    bool isKillcam = false;
    Packet bytes;
};

// What a player says or asks of the others. Each has the slot of one of the sender's players.
struct Say {
    sim::Slot slot = 0;
    bool teamOnly = false;
    std::string text;
};
struct Call {
    sim::Slot slot = 0;
    uint8_t quickMessage = 0;
};
struct Proposal {
    sim::Slot slot = 0;
    Motion motion;
};
struct Ballot {
    sim::Slot slot = 0;
    bool yes = false;
};
using Speech = std::variant<Say, Call, Proposal, Ballot>;

struct ChatLine {
    sim::Slot speaker = sim::nobody;  // nobody for the server
    std::string name;
    bool teamOnly = false;
    std::string text;
    std::optional<uint8_t> quickMessage;
};

// It comes whenever it changes.
struct Poll {
    enum class State : uint8_t { None, Open, Passed, Failed };

    State state = State::None;
    Motion motion;
    std::string caller;
    std::string target;  // the name of whom it would kick
    int yes = 0;
    int no = 0;
    int needed = 0;
    int leftMs = 0;
    bool mayVote = false;  // the receiver
};
using News = std::variant<ChatLine, Poll>;

// Of the people who are connected over a network.
struct Pings {
    std::vector<std::pair<sim::Slot, int>> milliseconds;
};

// Of one of the sender's players.
struct Suicide {
    sim::Slot slot = 0;
};

using ClientTalk = std::variant<Introduction, Fetch, Loaded, Cargo, Speech, Suicide, GunOrder>;
using ServerTalk = std::variant<Parting, Offer, Cargo, News, Pings, GunNews, GunRefusal>;

inline constexpr size_t maxServerNameBytes = 127;
inline constexpr size_t maxMirrorBytes = 511;
inline constexpr size_t maxOfferedMaps = 1023;

// Text must be from `cleanLine`.
Packet encodeTalk(const ClientTalk& talk);
Packet encodeTalk(const ServerTalk& talk);
// These throw for what is malformed, as for an Offer with a name or a path that could do harm.
ClientTalk decodeClientTalk(base::ByteSpan packet);
ServerTalk decodeServerTalk(base::ByteSpan packet);

// It is good for the connection with that transcript only.
Digest proofOfPassword(std::string_view password, const Digest& transcript);

}  // namespace oiw::net
