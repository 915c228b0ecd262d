// IPv4 addresses, and the HOST:PORT by which people name them.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::net {

// CoD4's ports. A server takes the first of `gamePorts` that is free.
inline constexpr uint16_t gamePort = 28960;
inline constexpr uint16_t gamePorts = 4;
inline constexpr uint16_t masterPort = 20810;

struct Address {
    static constexpr uint32_t anyHost = 0;
    static constexpr uint32_t loopbackHost = 0x7F000001;

    uint32_t host = anyHost;  // 1.2.3.4 is 0x01020304
    uint16_t port = 0;

    bool isLoopback() const { return host >> 24 == 127; }
    // Loopback, or of a network that the internet does not route.
    bool isPrivate() const;
    // Whether it can be one machine's: not 0.x.x.x, multicast or broadcast, and with a port.
    bool isUnicast() const { return host >> 24 != 0 && host >> 24 < 224 && port != 0; }

    std::string hostText() const;
    std::string text() const;  // "1.2.3.4:28960"

    auto operator<=>(const Address&) const = default;
};

// Four decimal numbers with dots between them.
std::optional<uint32_t> parseHost(std::string_view text);

// An address as typed: its host may be a name.
struct Endpoint {
    std::string host;  // in lower case
    uint16_t port = 0;

    std::string text() const;
    bool operator==(const Endpoint&) const = default;
};

// HOST or HOST:PORT. Throws, saying what is wrong with it.
Endpoint parseEndpoint(std::string_view text, uint16_t usualPort);

inline constexpr size_t maxMasters = 8;

// At most `maxMasters` of them, between spaces or commas. Throws for a bad one.
std::vector<Endpoint> parseMasters(std::string_view text);

// Waits for the name service, unless the host is a number.
std::optional<Address> resolve(const Endpoint& endpoint);

// `resolve` on a thread of its own, which nothing waits for. A number is done at once.
class Lookup {
public:
    explicit Lookup(const Endpoint& endpoint);

    bool done() const;
    // Nothing until it is done, and for a name that is unknown.
    std::optional<Address> address() const;

private:
    struct Result;
    std::shared_ptr<Result> result_;
};

}  // namespace oiw::net
