// Why a server turns a client away, or lets one go.
#pragma once

#include <cstdint>
#include <string>

namespace oiw::net {

enum class Cause : uint8_t { Other, Version, Content, Password, Banned, Full, Kicked, Closed, Silence, Left };

struct Parting {
    Cause cause = Cause::Other;
    std::string reason;  // for the player to read, such as "You are banned from this server."
};

Parting versionMismatch(int serverProtocol, int clientProtocol);

}  // namespace oiw::net
