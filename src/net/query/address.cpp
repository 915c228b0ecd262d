#include "net/query/address.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "base/error.h"
#include "base/text.h"
#include "net/enet_library.h"

namespace oiw::net {
namespace {

std::optional<int> parseDigits(std::string_view text, int most) {
    if (text.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
    const std::optional<int> number = base::parseInt(text);
    return number && *number <= most ? number : std::nullopt;
}

}  // namespace

bool Address::isPrivate() const {
    const auto within = [this](uint32_t network, int bits) { return (host ^ network) >> (32 - bits) == 0; };
    return isLoopback() || within(0x0A000000, 8) || within(0xAC100000, 12) || within(0xC0A80000, 16) ||
           within(0xA9FE0000, 16) || within(0x64400000, 10);
}

std::string Address::hostText() const {
    return fmt::format("{}.{}.{}.{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255);
}

std::string Address::text() const {
    return fmt::format("{}:{}", hostText(), port);
}

std::optional<uint32_t> parseHost(std::string_view text) {
    const std::vector<std::string_view> parts = base::split(text, '.');
    if (parts.size() != 4) return std::nullopt;
    uint32_t host = 0;
    for (const std::string_view part : parts) {
        const std::optional<int> number = parseDigits(part, 255);
        if (!number) return std::nullopt;
        host = host << 8 | static_cast<uint32_t>(*number);
    }
    return host;
}

std::string Endpoint::text() const {
    return fmt::format("{}:{}", host, port);
}

Endpoint parseEndpoint(std::string_view text, uint16_t usualPort) {
    constexpr size_t longestName = 253;
    const std::vector<std::string_view> parts = base::split(base::trim(text), ':');
    const std::string host = parts.empty() ? "" : base::toLower(parts[0]);
    if (parts.size() > 2 && text.find('/') == std::string_view::npos)
        base::fail("'{}' is no address: IPv6 is not supported, so write HOST or HOST:PORT", text);
    const bool isNumeric = host.find_first_not_of("0123456789.") == std::string::npos;
    if (host.size() > longestName || text.find('/') != std::string_view::npos ||
        (isNumeric && !parseHost(host)) ||
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos)
        base::fail("'{}' is no address: write HOST or HOST:PORT", text);
    if (parts.size() == 1) return {host, usualPort};
    const int port = parseDigits(parts[1], UINT16_MAX).value_or(0);
    if (port == 0) base::fail("'{}' is no address: its port must be from 1 to 65535", text);
    return {host, static_cast<uint16_t>(port)};
}

std::vector<Endpoint> parseMasters(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace(spaced, ',', ' ');
    std::vector<Endpoint> masters;
    for (const std::string_view word : base::words(spaced)) {
        Endpoint master = parseEndpoint(word, masterPort);
        if (std::ranges::count(masters, master) == 0) masters.push_back(std::move(master));
        if (masters.size() > maxMasters) base::fail("at most {} master servers can be set", maxMasters);
    }
    return masters;
}

std::optional<Address> resolve(const Endpoint& endpoint) {
    if (const auto host = parseHost(endpoint.host)) return Address{*host, endpoint.port};
    startEnet();
    ENetAddress found{.port = endpoint.port};
    if (enet_address_set_host(&found, endpoint.host.c_str()) != 0) return std::nullopt;
    return fromEnet(found);
}

struct Lookup::Result {
    std::optional<Address> address;
    std::atomic<bool> done = false;
};

Lookup::Lookup(const Endpoint& endpoint) : result_{std::make_shared<Result>()} {
    startEnet();
    const auto work = [result = result_, endpoint] {
        result->address = resolve(endpoint);
        result->done = true;
    };
    parseHost(endpoint.host) ? work() : std::thread{work}.detach();
}

bool Lookup::done() const {
    return result_->done;
}

std::optional<Address> Lookup::address() const {
    return done() ? result_->address : std::nullopt;
}

}  // namespace oiw::net
