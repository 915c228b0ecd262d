// Servers as the browser lists them: in words, filtered and sorted.
#pragma once

#include "net/query/search.h"

namespace oiw::client {

struct ServerRow {
    enum class Kind : uint8_t { Ours, OtherVersion, Original, Asked, Silent };

    net::Sighting server;
    Kind kind = Kind::Asked;
    std::string name;  // without colour codes, and never empty
    std::string map;
    std::string mode;
    int people = 0;
    int bots = 0;
    int room = 0;
    bool isLocked = false;
    bool isFavourite = false;

    bool hasAnswered() const { return kind < Kind::Asked; }
    std::string playersText() const;
    std::string pingText() const;
    // Two or three words. Empty for one of ours.
    std::string_view mark() const;
    // Empty where it can be tried.
    std::string whyNotJoinable() const;
};

// `map` is then the map's name, for the caller to replace by its title.
ServerRow rowOf(const net::Sighting& server, const std::string& savedName);

struct ServerFilter {
    std::string mode;  // empty for all
    bool showsEmpty = true;
    bool showsFull = true;
    bool onlyDedicated = false;
    // Keys of `getinfo`, with the number that each must have.
    std::vector<std::pair<std::string_view, int>> wanted;

    // One that has not answered always passes.
    bool passes(const ServerRow& row) const;
};

// CoD4's, in the order of its list.
enum class ServerColumn : uint8_t {
    Password,
    Hardware,
    Name,
    Map,
    Players,
    Mode,
    Voice,
    Pure,
    Mod,
    PunkBuster,
    Ping
};

struct ServerOrder {
    ServerColumn column = ServerColumn::Ping;
    bool isReversed = false;
};

// The most players come first, and else the least. Whatever the order, those that can be joined lead.
void sortRows(std::vector<ServerRow>& rows, ServerOrder order);

}  // namespace oiw::client
