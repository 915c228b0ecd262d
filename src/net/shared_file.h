// The files of a custom map or a mod, as a server lists them for its clients.
#pragma once

#include <optional>

#include "net/digest.h"

namespace oiw::net {

inline constexpr size_t maxContentNameBytes = 63;
inline constexpr size_t maxSharedPathBytes = 160;
inline constexpr size_t maxSharedFiles = 2048;               // of one map or mod
inline constexpr int64_t maxSharedBytes = int64_t{1} << 31;  // likewise, together

// Whether it can name a map or a mod: one harmless step of a path, in lower case.
bool isContentName(std::string_view name);

// A place inside a map's or a mod's folder where the game's data may lie. No other can be made: it cannot
// lead out of the folder, or name a program, a configuration or a device.
class SharedPath {
public:
    // Letter case is dropped.
    static std::optional<SharedPath> parse(std::string_view text);

    const std::string& text() const { return text_; }
    auto operator<=>(const SharedPath&) const = default;

private:
    explicit SharedPath(std::string text) : text_{std::move(text)} {}

    std::string text_;
};

struct SharedFile {
    SharedPath path;
    std::string spelling;  // of `path` on the server's disk, and so on its mirror
    int64_t bytes = 0;
    Digest digest{};
};

// A map or a mod.
struct Parcel {
    std::string name;               // empty for no mod
    std::vector<SharedFile> files;  // by rising path; none for what only an install or the base pack has

    int64_t bytes() const;
    // Of its name and all its files.
    Digest digest() const;
};

}  // namespace oiw::net
