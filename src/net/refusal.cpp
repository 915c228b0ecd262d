#include "net/refusal.h"

#include <fmt/core.h>

namespace oiw::net {

Parting versionMismatch(int serverProtocol, int clientProtocol) {
    return {
        Cause::Version,
        fmt::format("The server speaks protocol {}, and this game {}. {}", serverProtocol, clientProtocol,
                    serverProtocol > clientProtocol ? "Update the game." : "The server needs an update.")};
}

}  // namespace oiw::net
