// CoD4's connectionless packets: four bytes of 0xFF, a line of words, and perhaps a body. docs/queries.md
// has their layouts.
#pragma once

#include <optional>
#include <span>

#include "net/query/address.h"
#include "net/query/info_string.h"

namespace oiw::net {

inline constexpr std::string_view connectionlessMark = "\xFF\xFF\xFF\xFF";
// That of CoD4 1.7. Tools ask masters for it.
inline constexpr int queryProtocol = 6;
// Only our servers have this key. Its value is the version of the game's protocol.
inline constexpr std::string_view gameProtocolKey = "openiw3";
// No `infoResponse` of ours is longer, so a request that is padded to this amplifies nothing.
inline constexpr size_t paddedQueryBytes = 512;
inline constexpr size_t maxRequestBytes = 1400;

// It points into the datagram.
struct Connectionless {
    std::string verb;            // in lower case
    std::string_view arguments;  // the rest of the first line
    std::string_view body;

    // The first argument if it is fit to be sent back: up to 32 letters, digits and signs such as '-'.
    std::string_view challenge() const;
};

std::optional<Connectionless> readConnectionless(std::string_view datagram);

// Spaces after the line's end bring it up to `leastBytes`.
std::string writeConnectionless(std::string_view text, size_t leastBytes = 0);

// A word that nobody can foresee.
std::string makeChallenge();

struct StatusPlayer {
    int score = 0;
    int ping = 0;
    std::string name;

    bool operator==(const StatusPlayer&) const = default;
};

struct ServerStatus {
    InfoString settings;
    std::vector<StatusPlayer> players;
};

std::string writeInfoResponse(const InfoString& info);
InfoString readInfoResponse(const Connectionless& packet);

std::string writeStatusResponse(const ServerStatus& status);
// Lines that are no player's are passed over, as are all after the 128th.
ServerStatus readStatusResponse(const Connectionless& packet);

struct ServerPage {
    std::vector<Address> servers;
    bool isLast = false;
};

// Always at least one datagram, and none longer than 1,400 bytes.
std::vector<std::string> writeServerPages(std::span<const Address> servers);
// Nothing unless it is a `getserversResponse`.
std::optional<ServerPage> readServerPage(std::string_view datagram);

}  // namespace oiw::net
