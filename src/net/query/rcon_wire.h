// The sealed remote console. The password never travels: both ends stretch it into a key, which encrypts and
// authenticates each command and answer. docs/queries.md has the layouts.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace oiw::net {

inline constexpr std::string_view rconVersion = "1";
inline constexpr size_t maxRconCommandBytes = 1024;
inline constexpr size_t rconPartBytes = 1200;
inline constexpr size_t maxRconParts = 64;
// 32 hex digits, as `makeChallenge` twice gives.
inline constexpr size_t rconSaltBytes = 32;

class RconKey {
public:
    // Takes some tens of milliseconds, which is what a guess costs someone who has overheard a command.
    RconKey(std::string_view password, std::string_view salt);

    // `context` is authenticated and not sent.
    std::string seal(std::string_view text, std::string_view context) const;
    std::optional<std::string> open(std::string_view sealed, std::string_view context) const;

private:
    std::array<uint8_t, 32> key_{};
};

}  // namespace oiw::net
